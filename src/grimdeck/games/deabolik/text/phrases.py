"""How seats, cards and casts are named. A seat goes by its Devil's name, and the viewer is "you"."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from grimdeck.engine.log import Json
from grimdeck.engine.words import counted, listed, opening
from grimdeck.games.deabolik.schema import Force, OfferView, View
from grimdeck.games.deabolik.text.glossary import title

TIE_BREAKS = {
    "overlord": "The tie went to the Overlord (D36).",
    "overlord-oaths": "The tie went to more Oaths of the Overlord (D36).",
    "rival-oaths": "The tie went to more points from Oaths of the other tied Devils (D36).",
    "shared": "Nothing broke the tie, so the win is shared (D36).",
}
"""By what decided the game, if the scores did not."""

OVERLORD_CLAIMS = {
    "influence": "with the most Influence",
    "last-year": "tied on Influence but gaining more in Year 6",
    "age": "tied on Influence but the oldest",
}
"""By what decided the Overlord (D34)."""


class DevilNames:
    """What one viewer calls each seat: its Devil, or its player until it has one."""

    def __init__(self, view: View, players: Sequence[str]) -> None:
        self.viewer = view["seat"]
        self.players = ["you" if seat == self.viewer else name for seat, name in enumerate(players)]
        self.devils = [
            title(devil["name"]) if devil["name"] and seat != self.viewer else self.players[seat]
            for seat, devil in enumerate(view["devils"])
        ]

    def of(self, *seats: int | None) -> str:
        return listed(self.devils[seat] for seat in seats if seat is not None)

    def opening(self, *seats: int | None) -> str:
        return opening(self.of(*seats))


def is_horde(card: str) -> bool:
    return card.startswith("horde-")


def is_oath(card: str) -> bool:
    return card.startswith("oath-")


def short_name(card: str) -> str:
    """A Horde's number, or another card's title."""
    return card.removeprefix("horde-") if is_horde(card) else title(card)


def card_list(cards: Iterable[str]) -> str:
    """As in "7 7 10, Bury, Forge"."""
    cards = list(cards)
    hordes = " ".join(short_name(card) for card in cards if is_horde(card))
    return ", ".join(filter(None, [hordes, *(title(card) for card in cards if not is_horde(card))]))


def some(count: int, thing: str) -> str:
    """Things that are named beside cards, where a digit would read as a Horde."""
    return f"{'an' if thing == 'Oath' else 'a'} {thing}" if count == 1 else f"{_spelt(count)} {thing}s"


def card_phrase(name: str, count: int = 1) -> str:
    if is_horde(name):
        number = short_name(name)
        return f"{'an' if number == '8' else 'a'} {number}" if count == 1 else f"{_spelt(count)} {number}s"
    if is_oath(name):
        return (
            f"an {title(name)}" if count == 1 else f"{_spelt(count)} {title(name).replace('Oath', 'Oaths')}"
        )
    return title(name)


def _spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else str(count)


def cards_phrase(names: Sequence[str]) -> list[str]:
    return [card_phrase(name, count) for name, count in Counter(names).items()]


def strength_phrase(force: Force) -> str:
    return card_phrase(f"horde-{force['number']}", force["count"]) if force["count"] else "nothing"


def goods_phrase(view: View, offer: OfferView, side: Literal["gives", "asks"]) -> str:
    """What one side of an offer would hand over."""
    goods, giver = offer[side], view["devils"][offer["sender"] if side == "gives" else offer["partner"]]
    things = [counted(goods["souls"], "Soul")] if goods["souls"] else []
    if goods["oaths"]:
        things.append(card_phrase(f"oath-{giver['name']}", goods["oaths"]))
    things += cards_phrase(goods["artifacts"] + (goods["cards"] or []))
    if goods["cards"] is None and goods["card_count"]:
        things.append(counted(goods["card_count"], "hand card"))
    return listed(things) if things else "nothing"


def cast_phrase(cast: Json, names: DevilNames) -> str:
    aim = aim_phrase(cast, names)
    return f"{title(cast['card'])} on {aim}" if aim else title(cast["card"])


def aim_phrase(cast: Json, names: DevilNames) -> str:
    """What a cast is aimed at, as in "a 7 held by Belial"."""
    own = cast["seat"] == names.viewer
    seats = ["yourself" if own and seat == names.viewer else names.of(seat) for seat in cast["targets"]]
    card = [card_phrase(cast["object"])] if cast["object"] else []
    return " held by ".join(card + [listed(seats)] * bool(seats))
