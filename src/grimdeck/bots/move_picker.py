"""Picks the best of several rated moves, and can list the few that come close to it."""

from typing import Final, final

from mypy_extensions import i64

_LOWEST: Final = -1000.0
_SHORTLIST: Final = 4


@final
class MovePicker:
    """Of equal moves, the first wins. Only a picker that is `recorded` can give a shortlist."""

    def __init__(self, recorded: bool = False) -> None:
        self.best: i64 = -1
        self.value = _LOWEST
        self.entries: list[tuple[float, int]] | None = [] if recorded else None

    def add(self, action: i64, value: float) -> None:
        if value > self.value or self.best < 0:
            self.best, self.value = action, value
        if self.entries is not None:
            self.entries.append((value, action))

    def shortlist(self, within: float) -> list[int]:
        assert self.entries is not None
        close = [entry for entry in self.entries if entry[0] >= self.value - within]
        actions = [entry[1] for entry in sorted(close, key=lambda entry: -entry[0])]
        return list(dict.fromkeys(actions))[:_SHORTLIST]
