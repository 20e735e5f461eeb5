"""Limits on how often a thing may be done."""

from collections.abc import Hashable
from time import monotonic

from grimdeck.server.errors import TooManyError
from grimdeck.server.limits import Rate

MIN_KEYS_TO_PRUNE = 1000


class RateLimiter:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate, message: str) -> None:
        self._rate = rate
        self._message = message
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = MIN_KEYS_TO_PRUNE

    def spend(self, key: Hashable, amount: float = 1) -> None:
        now = monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) * self._rate.per_second + amount
        if owed > self._rate.burst:
            raise TooManyError(self._message)
        self._full_at[key] = now + owed / self._rate.per_second
        if len(self._full_at) > self._prune_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_at = 2 * len(self._full_at) + MIN_KEYS_TO_PRUNE
