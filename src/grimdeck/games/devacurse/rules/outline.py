"""The state that a view shows, with universes, hands and closed prayers left for a sampler to fill."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import set_of
from grimdeck.engine.chance import Chance
from grimdeck.engine.flow import AgendaCodec
from grimdeck.engine.log import Json
from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.constants import BLESSING_NAMES, NONE, SKILL_NAMES
from grimdeck.games.devacurse.rules.duel import LOOP_NAMES, Duel, empty_duel
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.spiral import Spiral

AGENDA: Final = AgendaCodec(Spiral)
_ROW_KEYS: Final = ["battlefield", "arena", "inventions", "temple"]


def outline_of(view: Json, rules: Rules, chance: Chance) -> Duel:
    duel = empty_duel(rules, chance)
    duel.agenda = AGENDA.decode(view["agenda"])
    duel.asked, duel.loop = set_of(view["waiting_on"]), LOOP_NAMES.index(view["loop"])
    duel.spiral, duel.pieces_made = view["spiral"], view["pieces_made"]
    duel.order = NONE if view["order"] is None else view["order"]
    for side in duel.sides:
        _outline_side(duel, side, view["sides"][side.seat])
    return duel


def _outline_side(duel: Duel, side: Side, shown: Json) -> None:
    numbers = duel.rules.numbers
    side.life, side.deeds = shown["life"], shown["deeds"]
    side.guardian = NONE if shown["guardian"] is None else shown["guardian"]
    side.deck = vec[i64]([numbers[slug] for slug in shown["deck"]])
    side.cenotaph = vec[i64]([numbers[slug] for slug in shown["cenotaph"]])
    side.hand_shown = vec[i64]([numbers[slug] for slug in shown["hand_shown"]])
    side.answers = vec[i64]([duel.parse(text) for text in shown["answers"] or []])
    for name in shown["blessings"]:
        side.blessings[BLESSING_NAMES.index(name)] += 1
    for row, key in enumerate(_ROW_KEYS):
        for each in shown[key]:
            piece = Piece(each["id"], numbers.get(each["card"], NONE), side.seat, row)
            _outline_piece(piece, each)
            duel.place(piece)


def _outline_piece(piece: Piece, shown: Json) -> None:
    piece.depleted, piece.poisoned = shown["depleted"], shown["poisoned"]
    piece.closed = not shown.get("open", True)
    piece.just_called, piece.used = shown.get("just_called", False), shown.get("used", False)
    if "boost" in shown:
        boost = shown["boost"]
        piece.damage, piece.power_boost, piece.health_boost = shown["damage"], boost["power"], boost["health"]
        piece.granted = set_of([SKILL_NAMES.index(skill) for skill in boost["skills"]])
