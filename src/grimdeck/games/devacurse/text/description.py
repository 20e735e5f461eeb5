"""The table in words, for the browser's text table and the terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grimdeck.engine.description import Section
from grimdeck.games.devacurse.schema import CalledView, CardRow, PrayerView, SideView, View
from grimdeck.games.devacurse.text.lookup import card_name, fighters, power_and_health

Rows = list[list[str]]


class SideDescription(NamedTuple):
    counts: Rows
    piles: Rows
    in_play: Rows
    """Place, name, power and health, state, and text."""
    temple: Rows
    """Place, name, open or closed, element, state, and text."""
    hand: Rows
    """Name, cost, power and health, and text, for each different card in the hand's order."""


def describe(view: View, names: Sequence[str]) -> list[Section]:
    near, sections = view["seat"] or 0, []
    for seat in (near, 1 - near):
        whose, side = "Your" if seat == view["seat"] else f"{names[seat]}'s", describe_side(view, seat)
        sections += [
            Section(f"{whose} hand", side.hand, ["", "Cost", "Power/health", ""]),
            Section(f"{whose} side", side.counts + side.piles),
            Section(f"{whose} cards in play", side.in_play, ["", "", "Power/health", "State", ""]),
            Section(f"{whose} temple", side.temple, ["", "", "Laid", "Element", "State", ""]),
        ]
    return [Section("The duel", [[describe_stage(view, names)]]), *(each for each in sections if each.rows)]


def describe_stage(view: View, names: Sequence[str]) -> str:
    order = "" if view["order"] is None else f" Order: {names[view['order']]}."
    return f"Spiral {view['spiral']}, {view['loop']}.{order}"


def describe_side(view: View, seat: int) -> SideDescription:
    side = view["sides"][seat]
    counts = {"Life": side["life"], "Hand": side["hand_size"], "Universe": side["universe_size"]}
    piles = {
        "Blessings": side["blessings"],
        "Cenotaph": [card_name(view, slug) for slug in side["cenotaph"]],
        "Seen in hand": [card_name(view, slug) for slug in side["hand_shown"] if side["hand"] is None],
    }
    called: list[tuple[str, CalledView]] = [("Hero", hero) for hero in side["arena"]]
    called += [(f"Soldier {place}", piece) for place, piece in enumerate(side["battlefield"])]
    called += [(f"Invention {place}", piece) for place, piece in enumerate(side["inventions"])]
    return SideDescription(
        counts=[[title, str(count)] for title, count in counts.items()],
        piles=[[title, _tally(pile)] for title, pile in piles.items() if pile],
        in_play=[[place, *_called(view, side, piece)] for place, piece in called],
        temple=[[f"Prayer {place}", *_prayer(view, prayer)] for place, prayer in enumerate(side["temple"])],
        hand=[_held(view["cards"][slug], copies) for slug, copies in Counter(side["hand"]).items()],
    )


def _called(view: View, side: SideView, piece: CalledView) -> list[str]:
    card, fight, fighter = view["cards"][piece["card"] or ""], view["fight"], fighters(view).get(piece["id"])
    states = {
        "attacking": fight and fight["attacker"] == piece["id"],
        "defending": fight and fight["defender"] == piece["id"],
        "guardian": side["guardian"] == piece["id"],
        "just called": fighter and piece["just_called"],
        "depleted": piece["depleted"],
        "poisoned": piece["poisoned"],
        "ability used": piece["used"],
        f"{fighter['damage'] if fighter else 0} damage": fighter and fighter["damage"],
    }
    return [
        card["name"],
        power_and_health(fighter) if fighter else "",
        ", ".join(state for state, holds in states.items() if holds),
        _text(fighter["skills"] if fighter else [], card),
    ]


def _prayer(view: View, prayer: PrayerView) -> list[str]:
    state = "poisoned" if prayer["poisoned"] else "depleted" if prayer["depleted"] else ""
    if prayer["card"] is None:
        return ["", "closed", "", state, ""]
    card = view["cards"][prayer["card"]]
    if prayer["open"]:
        # An open prayer can never be called, so only what its sacrifice does is worth reading.
        return [card["name"], "open", card["element"], state, prayer["when_sacrificed"]]
    return [card["name"], "closed", "", state, card["effect"]]


def _held(card: CardRow, copies: int) -> list[str]:
    return [
        _tally([card["name"]] * copies),
        f"{card['cost']} prayers" if card["type"] == "hero" else card["cost"],
        f"{card['power']}/{card['health']}" if card["power"] else "",
        _text([f"{card['element']} {card['type']}", *card["skills"].split()], card),
    ]


def _text(traits: Iterable[str], card: CardRow) -> str:
    return ". ".join(filter(None, [", ".join(traits).capitalize(), card["effect"]]))


def _tally(words: Sequence[str]) -> str:
    return ", ".join(word if count == 1 else f"{word} x{count}" for word, count in Counter(words).items())
