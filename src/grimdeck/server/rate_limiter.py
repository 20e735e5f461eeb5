"""Limits on how often a thing may be done."""

from collections.abc import Hashable
from time import monotonic

from grimdeck.server.errors import TooManyError
from grimdeck.server.limits import Rate

KEYS_BEFORE_TIDYING = 1000


class RateLimiter:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate, refusal: str) -> None:
        self._rate = rate
        self._refusal = refusal
        self._full_at: dict[Hashable, float] = {}
        self._room = KEYS_BEFORE_TIDYING

    def spend(self, key: Hashable, amount: float = 1) -> None:
        now = monotonic()
        owed = max(self._full_at.get(key, now) - now, 0) * self._rate.a_second + amount
        if owed > self._rate.at_once:
            raise TooManyError(self._refusal)
        self._full_at[key] = now + owed / self._rate.a_second
        if len(self._full_at) > self._room:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._room = 2 * len(self._full_at) + KEYS_BEFORE_TIDYING
