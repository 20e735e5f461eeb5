"""One table on which any card can be tried, and the facts that the card changed there.

Both players have 20 life. The other cards are plain props of the tried card's element:

| | ours | the enemy's |
| --- | --- | --- |
| soldiers | squire 2/3; sleeper 2/3, depleted | scout 1/2; brute 4/8; giant 5/9, depleted |
| hero | captain 3/9, with 5 damage | tyrant 4/9 |
| inventions | | engine |
| prayers | eight open ones, psalm first | curse, hex |
| hand | trinket, doom, filler | cloak, dagger, filler, mask |
| cenotaph | ghost (a soldier), relic (an invention) | |
| universe | first, second, third | |

A hero that is tried takes the captain's place, and has 3 damage if it starts in play.
"""

from collections import Counter
from typing import Any, NamedTuple

import grimdeck
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.model import slug_of

FIRST_SET = 105
ROWS = {row["name"]: row for row in WORKSHOP.our_rows()[:FIRST_SET]}

_FIGHTERS = {
    "soldier": {
        "squire": "2/3",
        "sleeper": "2/3",
        "scout": "1/2",
        "brute": "4/8",
        "giant": "5/9",
        "ghost": "1/1",
    },
    "hero": {"captain": "3/9", "tyrant": "4/9"},
}
_PRAYERS = ["psalm", *["hymn"] * 3, *["chant"] * 3, "litany"]
_INVENTIONS = (
    *("engine", "relic", "curse", "hex", "trinket", "dagger", "cloak", "mask"),
    *("first", "second", "third", "filler", *dict.fromkeys(_PRAYERS)),
)
_ROW_NAMES = {"battlefield": "soldier", "arena": "hero", "inventions": "invention", "temple": "prayer"}


class Trial(NamedTuple):
    card: str
    deed: str
    """call, unveil (call from a closed prayer), sacrifice, fall, attack, use or wait (for a spiral)."""
    choice: str
    """The prop that is aimed at or discarded, if any."""
    result: str
    """Every fact that is new, parted by commas."""


def new_facts(trial: Trial) -> set[str]:
    table = _Table(ROWS[trial.card], trial.deed)
    move = table.approach(trial.deed)
    before = table.facts()
    table.play(move, trial.choice)
    return table.facts() - before


def title(trial: Trial) -> str:
    return f"{trial.deed} {trial.card} {trial.choice}".strip()


def _props(element: str) -> list[dict[str, str]]:
    plain = {"element": element, "cost": "0", "power": "", "health": "", "skills": "", "effect": ""}
    doom = {"name": "doom", "type": "flash", "effect": "Destroy a friendly soldier or hero or invention."}
    props = [plain | doom, *(plain | {"name": name, "type": "invention"} for name in _INVENTIONS)]
    for card_type, fighters in _FIGHTERS.items():
        for name, strength in fighters.items():
            power, health = strength.split("/")
            props.append(plain | {"name": name, "type": card_type, "power": power, "health": health})
    return props


def _fighter(card: str, depleted: bool = False, damage: int = 0) -> dict[str, Any]:
    """Only poison keeps a card depleted through the Prompt Mode loop that a position starts with."""
    return {"card": card, "depleted": depleted, "poisoned": depleted, "damage": damage}


def _prayer(card: str, closed: bool = False, depleted: bool = False) -> dict[str, Any]:
    return {"card": card, "open": not closed, "depleted": depleted, "poisoned": depleted}


def _position(row: dict[str, str], deed: str) -> dict[str, Any]:
    slug, is_hero = slug_of(row["name"]), row["type"] == "hero"
    position: dict[str, Any] = {
        "spiral": 2,
        "order": 0,
        "life": [20, 20],
        "universes": [["filler", "first", "second", "third"], ["filler", "filler"]],
        "hands": [["trinket", "doom"], ["dagger", "cloak", "mask"]],
        "cenotaphs": [["ghost", "relic"], []],
        "temples": [[_prayer(card) for card in _PRAYERS], [_prayer("curse"), _prayer("hex")]],
        "battlefields": [
            [_fighter("squire"), _fighter("sleeper", depleted=True)],
            [_fighter("scout"), _fighter("brute"), _fighter("giant", depleted=True)],
        ],
        "heroes": [None if is_hero else _fighter("captain", damage=5), _fighter("tyrant")],
        "inventions": [[], ["engine"]],
    }
    if deed == "call":
        position["hands"][0].append(slug)
    elif deed in ("unveil", "sacrifice"):
        position["temples"][0].insert(0, _prayer(slug, closed=True, depleted=deed == "sacrifice"))
    elif is_hero:
        position["heroes"][0] = _fighter(slug, damage=3)
    elif row["type"] == "invention":
        position["inventions"][0].append(slug)
    else:
        position["battlefields"][0].append(_fighter(slug))
    return position


class _Table:
    def __init__(self, row: dict[str, str], deed: str) -> None:
        self.slug, self.is_hero, self.deed = slug_of(row["name"]), row["type"] == "hero", deed
        options = {"cards": [row, *_props(row["element"])]}
        self.match = grimdeck.start("devacurse", 2, seed=0, options=options, position=_position(row, deed))

    def approach(self, deed: str) -> str:
        """Passes until the deed can be done, and returns its move."""
        if deed == "wait":
            self.match.play(1, "pass")
            return "pass"
        rule = {"attack": "H8" if self.is_hero else "H5", "call": "H4" if self.is_hero else "H3"}.get(
            deed, "H3"
        )
        while self.match.view(0)["rule"] != rule:
            seat = self.match.waiting_on()[0]
            self.match.play(seat, "done" if "done" in self.match.legal_moves(seat) else "pass")
        if deed == "fall":
            return f"call doom {self.place_of(self.slug)}"
        if deed == "use":
            return self.place_of(self.slug).replace("own", "use")
        attack = "attack" if self.is_hero else "attack 2"
        moves = {"call": f"call {self.slug}", "unveil": "call prayer 0", "sacrifice": "sacrifice 0"}
        return moves.get(deed, attack)

    def play(self, move: str, choice: str) -> None:
        discards = iter(["cloak", "dagger", "mask"])
        aimed = f"{move} {self.place_of(choice)}"
        self.match.play(0, aimed if aimed in self.match.legal_moves(0) else move)
        while (kind := self.match.view(0)["question"]["kind"]) in ("aim", "discard"):
            (seat,) = self.match.waiting_on()
            answer = f"target {self.place_of(choice)}" if kind == "aim" else f"discard {choice}"
            self.match.play(seat, answer if seat == 0 else f"discard {next(discards)}")

    def place_of(self, card: str) -> str:
        for whose, side in zip(("own", "enemy"), self.match.view(0)["sides"], strict=True):
            for key, row in _ROW_NAMES.items():
                for place, piece in enumerate(side[key]):
                    if piece["card"] == card:
                        return f"{whose} hero" if row == "hero" else f"{whose} {row} {place}"
        return f"cenotaph {card}"

    def facts(self) -> set[str]:
        """All but what the deed itself does: paying, moving the card, and the blessing of a sacrifice."""
        own, enemy = (self.match.view(seat)["sides"][seat] for seat in (0, 1))
        facts = {f"life {own['life']}", f"enemy life {enemy['life']}"}
        blessings = Counter(own["blessings"]) - Counter(["unaligned"] * (self.deed == "sacrifice"))
        facts |= {f"{count} {kind}" for kind, count in blessings.items()}
        for side in (own, enemy):
            for pile in ("hand", "cenotaph"):
                facts |= {f"{card} in {pile}" for card in side[pile] if card not in (self.slug, "doom")}
            for piece in side["battlefield"] + side["arena"] + enemy["temple"]:
                name = "this" if piece["card"] == self.slug else piece["card"]
                facts |= {f"{name} {fact}" for fact in self.facts_of(piece)}
        return facts - {"this prompt", "this depleted", "this damage 0"}

    def facts_of(self, piece: dict[str, Any]) -> list[str]:
        facts = ["poisoned" if piece["poisoned"] else "depleted" if piece["depleted"] else "prompt"]
        if "power" in piece:
            row = self.match.view(0)["cards"][piece["card"]]
            facts.append(f"damage {piece['damage']}")
            facts += [skill for skill in piece["skills"] if skill not in row["skills"].split()]
            power, health = piece["power"] - int(row["power"]), piece["health"] - int(row["health"])
            if power or health:
                facts.append(f"{power:+}/{health:+}")
        return facts
