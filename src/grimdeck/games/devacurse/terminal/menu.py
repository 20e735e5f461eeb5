"""Short menus, in which the many ways to spend a prayer do not drown the real moves."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from grimdeck.engine.words import listed
from grimdeck.games.devacurse.schema import View
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.games.devacurse.text.lookup import card_name, fighters, own_side, power_and_health
from grimdeck.match.scene import OfferedMove
from grimdeck.terminal.board import MoveMenu

MOST_TARGETS = 3
_PRAYING = [
    ("open CARD", "pays with its element. For CARD, type its letter"),
    ("closed CARD", "pays only numbers, but can still be called"),
]


def arrange(legal: Sequence[OfferedMove], view: View) -> MoveMenu:
    by_stem: defaultdict[str, list[OfferedMove]] = defaultdict(list)
    # A card's own question is answered first, and the flashes that it allows come after.
    is_a_cards = (
        view["question"] is not None and "card" in view["question"] and view["question"]["kind"] != "respond"
    )
    for move in sorted(legal, key=lambda move: is_a_cards and move.parts["verb"] == "call"):
        if "blessing" not in move.parts and move.parts["verb"] not in ("pray", "x"):
            by_stem[move.text.removesuffix(_target_text(move)).strip()].append(move)
    notes: dict[str, str] = {}
    patterns = _PRAYING * any(move.parts["verb"] == "pray" for move in legal)
    if xs := [move for move in legal if move.parts["verb"] == "x"]:
        patterns.append(("x N", f"from {xs[0].text} to {xs[-1].text}"))
    for stem, moves in by_stem.items():
        if len(moves) > MOST_TARGETS and moves[0].parts["verb"] not in ("target", "take"):
            patterns.append((f"{stem} TARGET", _targets(moves)))
        else:
            # Whatever the target, the same prayers pay.
            notes |= {move.text: _note(move, view, with_preview=move is moves[0]) for move in moves}
    if any("blessing" in move.parts for move in legal):
        uses = _uses_of_a_sacrifice(legal, view)
        patterns.append(("sacrifice K", "; ".join(uses) or "or deplete K, to make blessings by hand"))
    return MoveMenu(list(notes), patterns, notes)


def _note(move: OfferedMove, view: View, with_preview: bool) -> str:
    """The cards that a move's places stand for, and then its preview."""
    if move.parts["verb"] == "choose":
        return move.label
    if move.parts["verb"] == "take":
        return WORKSHOP.describe(cast("dict[str, str]", view["cards"][move.parts["target"]["card"]]))
    words = [_named(view, move.parts["card"], move.parts["piece"])] if "piece" in move.parts else []
    if (target := move.parts.get("target")) and (target["card"] or target["piece"]):
        words.append(f"on {_named(view, target['card'], target['piece'])}")
    return ". ".join(filter(None, [" ".join(words), move.preview if with_preview else ""]))


def _named(view: View, card: str | None, piece: int | None) -> str:
    name, fighter = card_name(view, card, "a closed prayer"), fighters(view).get(piece or 0)
    return f"{name} {power_and_health(fighter)}" if fighter else name


def _target_text(move: OfferedMove) -> str:
    return move.parts["target"]["text"] if "target" in move.parts else ""


def _targets(moves: Sequence[OfferedMove]) -> str:
    """Such as "enemy soldier 0, 1 or 2; own hero"."""
    endings: defaultdict[str, list[str]] = defaultdict(list)
    for move in moves:
        start, _, last_word = _target_text(move).rpartition(" ")
        endings[start].append(last_word)
    return "; ".join(f"{start} {listed(words, 'or')}" for start, words in endings.items())


def _uses_of_a_sacrifice(legal: Sequence[OfferedMove], view: View) -> list[str]:
    wanted = [card_name(view, slug) for slug in view["sacrifice_pays_for"]]
    uses = [f"could pay for {listed(wanted, 'or')}"] if wanted else []
    only_passing = all("blessing" in move.parts or move.parts["verb"] in ("pass", "done") for move in legal)
    if only_passing or view["fight"] or (view["question"] and view["question"]["kind"] == "calling"):
        for place, prayer in enumerate(own_side(view)["temple"]):
            if prayer["when_sacrificed"]:
                uses.append(f"[{place}] {prayer['when_sacrificed'].removesuffix('.')}")
    return uses
