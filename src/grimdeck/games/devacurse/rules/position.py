"""Positions: the whole state as JSON, and the checks on one that a game starts from."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.errors import quoted
from grimdeck.engine.log import Json, Log
from grimdeck.engine.validation import check_int, check_list, check_object, require
from grimdeck.games.devacurse.rules.constants import (
    BATTLEFIELD_SIZE,
    COPIES,
    HAND_LIMIT,
    HERO,
    INVENTION,
    NONE,
    PRAYER,
    ROW_NAMES,
    SOLDIER,
    TYPE_NAMES,
)
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.spiral import begin

PILES = ("universes", "hands", "cenotaphs")
ROWS = {"battlefields": SOLDIER, "heroes": HERO, "inventions": INVENTION, "temples": PRAYER}
_FACTS = {
    SOLDIER: ("depleted", "poisoned", "damage"),
    HERO: ("depleted", "poisoned", "damage"),
    INVENTION: (),
    PRAYER: ("open", "depleted", "poisoned"),
}
_MAX_LIFE = 10**15

Position = Mapping[str, Any]


def write_position(duel: Duel) -> Json:
    sides, slugs = duel.sides, duel.rules.slugs
    rows = {
        key: [[_written(duel, piece) for piece in side.rows[row]] for side in sides]
        for key, row in ROWS.items()
    }
    return {
        "spiral": duel.spiral,
        "order": None if duel.order == NONE else duel.order,
        "life": [side.life for side in sides],
        "universes": [slugs(side.universe[::-1]) for side in sides],
        "hands": [slugs(side.hand) for side in sides],
        "cenotaphs": [slugs(side.cenotaph) for side in sides],
        **rows,
        "heroes": [arena[0] if arena else None for arena in rows["heroes"]],
        "blessings": [side.blessing_names() for side in sides],
        "guardians": [_guardians_place(side) for side in sides],
    }


def _written(duel: Duel, piece: Piece) -> Json:
    facts = {
        "open": not piece.closed,
        "depleted": piece.depleted,
        "poisoned": piece.poisoned,
        "damage": piece.damage,
    }
    return {"card": duel.card_of(piece).slug} | {key: facts[key] for key in _FACTS[piece.row]}


def _guardians_place(side: Side) -> int | None:
    return next((place for place, piece in enumerate(side.battlefield()) if piece.id == side.guardian), None)


def entries_of(given: object, seat: int) -> dict[str, list[Position]]:
    """A seat's cards, by the key of each pile and row, each as an object with at least `card`."""
    position = check_object(
        "The position", given, ("spiral", "order", "life", *PILES, *ROWS.keys() - {"inventions"})
    )
    entries: dict[str, list[Position]] = {}
    for key in (*PILES, *ROWS):
        what = f"{key}[{seat}]"
        listed = check_list(f"{key} (one entry a player)", position.get(key, [[], []]), 2)[seat]
        if key == "heroes":
            listed = [] if listed is None else [listed]
        facts = ("card", *_FACTS[ROWS[key]]) if key in ROWS else ()
        entries[key] = [
            check_object(f"An entry of {what}", entry, facts)
            if facts and (facts[1:] or not isinstance(entry, str))
            else {"card": entry}
            for entry in check_list(what, listed)
        ]
        for entry in entries[key]:
            require(
                isinstance(entry["card"], str), f"{what} holds {quoted(entry['card'])}, which is no card."
            )
    return entries


def cards_named_in(position: object) -> list[str]:
    return [
        entry["card"] for seat in (0, 1) for pile in entries_of(position, seat).values() for entry in pile
    ]


def start_at(duel: Duel, given: object, log: Log) -> None:
    """Lay a start position on an empty table, and play on to the first question."""
    position = check_object("The position", given)
    for side in duel.sides:
        _lay_side(duel, side, entries_of(position, side.seat))
        life = check_list("life (one entry a player)", position["life"], 2)[side.seat]
        side.life = check_int(f"life[{side.seat}]", life, 1, _MAX_LIFE)
    for key, empty in (("blessings", [[], []]), ("guardians", [None, None])):
        fault = f"At the start of a spiral, {key} must be {empty} or left out."
        require(position.get(key, empty) == empty, fault)
    duel.spiral = check_int("The position's spiral", position["spiral"], low=1)
    if duel.spiral > 1:
        duel.order = check_int("After the first spiral, order", position["order"], high=1)
    else:
        require(position["order"] is None, "In spiral 1, order must be null until the coin is tossed (V6).")
        for side in duel.sides:
            fault = f"In spiral 1, seat {side.seat} needs {HAND_LIMIT} cards or more, all in its universe."
            require(len(side.deck) == len(side.universe) >= HAND_LIMIT, fault)
    duel.log = log
    begin(duel)


def _lay_side(duel: Duel, side: Side, entries: dict[str, list[Position]]) -> None:
    cards = {key: [duel.rules.numbers[entry["card"]] for entry in pile] for key, pile in entries.items()}
    side.deck = vec[i64](sorted(card for pile in cards.values() for card in pile))
    for card, copies in Counter(side.deck).items():
        fault = f"Seat {side.seat} has {copies} of {duel.rules.cards[card].slug}, and may have {COPIES} (H1)."
        require(copies <= COPIES, fault)
    side.universe = vec[i64](cards["universes"][::-1])
    side.hand, side.cenotaph = vec[i64](sorted(cards["hands"])), vec[i64](sorted(cards["cenotaphs"]))
    fault = f"A battlefield holds at most {BATTLEFIELD_SIZE} soldiers (H3)."
    require(len(cards["battlefields"]) <= BATTLEFIELD_SIZE, fault)
    for key, place in ROWS.items():
        for card, entry in zip(cards[key], entries[key], strict=True):
            _lay_piece(duel, duel.put_in_play(side, card, place), entry, f"{key}[{side.seat}]")


def _lay_piece(duel: Duel, piece: Piece, entry: Position, where: str) -> None:
    card, facts = duel.card_of(piece), _FACTS[piece.row]
    what = f"{card.slug} in {where}"
    fits = card.type != HERO if piece.row == PRAYER else card.type == piece.row
    require(fits, f"{what} is of the type {TYPE_NAMES[card.type]}, so it cannot be a {ROW_NAMES[piece.row]}.")
    flags = {key: entry[key] for key in facts if key != "damage"}
    for key, value in flags.items():
        require(isinstance(value, bool), f"For {what}, {key} must be true or false, not {quoted(value)}.")
    piece.just_called, piece.closed = False, not flags.get("open", True)
    piece.depleted, piece.poisoned = flags.get("depleted", False), flags.get("poisoned", False)
    require(piece.depleted or not piece.poisoned, f"{what} is poisoned, so it must be depleted.")
    if "damage" in facts:
        most = card.health - 1 if piece.row == HERO else 0
        piece.damage = check_int(f"The damage of {what}", entry["damage"], high=most)
