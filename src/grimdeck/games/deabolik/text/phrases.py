"""How seats, cards and casts are named. A seat goes by its Devil's name, and the viewer is "you"."""

from collections import Counter
from collections.abc import Sequence

from grimdeck.engine.log import Json
from grimdeck.engine.words import listed, opening
from grimdeck.games.deabolik.text.glossary import title

TIE_BREAKS = {
    "overlord": "The tie went to the Overlord (D36).",
    "overlord-oaths": "The tie went to more Oaths of the Overlord (D36).",
    "rival-oaths": "The tie went to more points from Oaths of the other tied Devils (D36).",
    "shared": "Nothing broke the tie, so the win is shared (D36).",
}
"""By what decided the game, if the scores did not."""

CLAIMS = {
    "influence": "with the most Influence",
    "last-year": "tied on Influence but gaining more in Year 6",
    "age": "tied on Influence but the oldest",
}
"""By what decided the Overlord (D34)."""


class Voice:
    """Names the seats for one viewer."""

    def __init__(self, view: Json, names: Sequence[str]) -> None:
        self.viewer = view["seat"]
        self.players = ["you" if seat == self.viewer else name for seat, name in enumerate(names)]
        self.devils = [
            title(devil["name"]) if devil["name"] and seat != self.viewer else self.players[seat]
            for seat, devil in enumerate(view["devils"])
        ]

    def of(self, *seats: int | None) -> str:
        return listed(self.devils[seat] for seat in seats if seat is not None)

    def opening(self, *seats: int | None) -> str:
        return opening(self.of(*seats))


def some(count: int, thing: str) -> str:
    """Things that are named beside cards, where a digit would read as a Horde."""
    return f"{'an' if thing == 'Oath' else 'a'} {thing}" if count == 1 else f"{_spelt(count)} {thing}s"


def card_phrase(name: str, count: int = 1) -> str:
    if name.startswith("horde-"):
        number = name.removeprefix("horde-")
        return f"{'an' if number == '8' else 'a'} {number}" if count == 1 else f"{_spelt(count)} {number}s"
    if name.startswith("oath-"):
        return (
            f"an {title(name)}" if count == 1 else f"{_spelt(count)} {title(name).replace('Oath', 'Oaths')}"
        )
    return title(name)


def _spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else str(count)


def cards_phrase(names: Sequence[str]) -> list[str]:
    return [card_phrase(name, count) for name, count in Counter(names).items()]


def cast_phrase(cast: Json, voice: Voice) -> str:
    card, on_self = title(cast["card"]), cast["seat"] == voice.viewer
    seats = listed(
        "yourself" if on_self and seat == voice.viewer else voice.of(seat) for seat in cast["targets"]
    )
    if cast["object"]:
        return f"{card} on {card_phrase(cast['object'])}" + (f" held by {seats}" if cast["targets"] else "")
    return f"{card} on {seats}" if cast["targets"] else card
