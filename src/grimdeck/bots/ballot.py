"""The best of several moves, and the few that come close to it."""

from typing import Final, final

from mypy_extensions import i64

_FAR_BELOW: Final = -1000.0
_SHORTLIST: Final = 4


@final
class Ballot:
    """Of equal moves, the first wins. Only a ballot that is `recorded` can give a shortlist."""

    def __init__(self, recorded: bool = False) -> None:
        self.best: i64 = -1
        self.worth = _FAR_BELOW
        self.entries: list[tuple[float, int]] | None = [] if recorded else None

    def enter(self, action: i64, worth: float) -> None:
        if worth > self.worth or self.best < 0:
            self.best, self.worth = action, worth
        if self.entries is not None:
            self.entries.append((worth, action))

    def shortlist(self, within: float) -> list[int]:
        assert self.entries is not None
        close = [entry for entry in self.entries if entry[0] >= self.worth - within]
        actions = [entry[1] for entry in sorted(close, key=lambda entry: -entry[0])]
        return list(dict.fromkeys(actions))[:_SHORTLIST]
