"""A card's power, health and skills as they now stand, and which cards an effect reaches."""

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules.constants import NONE, PRAYER
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.model import ENEMY, OWN, Selector
from grimdeck.games.devacurse.rules.side import Piece


def power_of(duel: Duel, piece: Piece) -> i64:
    return max(i64(0), duel.card_of(piece).power + piece.power_boost + _from_auras(duel, piece)[0])


def health_of(duel: Duel, piece: Piece) -> i64:
    return duel.card_of(piece).health + piece.health_boost + _from_auras(duel, piece)[1]


def health_left(duel: Duel, piece: Piece) -> i64:
    return health_of(duel, piece) - piece.damage


def skills_of(duel: Duel, piece: Piece) -> i64:
    return duel.card_of(piece).skills | piece.granted | _from_auras(duel, piece)[2]


def has_skill(duel: Duel, piece: Piece, skill: i64) -> bool:
    return has(skills_of(duel, piece), skill)


def _from_auras(duel: Duel, piece: Piece) -> tuple[i64, i64, i64]:
    """The power, health and skills that the cards in play give it, while they are in play."""
    power, health, skills = i64(0), i64(0), i64(0)
    for side in duel.sides:
        if side.auras:
            for row in range(i64(PRAYER)):
                for source in side.rows[row]:
                    for aura in duel.card_of(source).auras:
                        if reaches(duel, aura.reach, side.seat, source.id, piece):
                            power += aura.amount
                            health += aura.extra
                            skills |= aura.skills
    return power, health, skills


def reaches(duel: Duel, reach: Selector, seat: i64, source: i64, piece: Piece) -> bool:
    """Whether a piece is of the kind that an effect of `seat` names. A closed prayer has no element."""
    if not has(reach.rows, piece.row) or not reach.whose & (i64(OWN) if piece.seat == seat else i64(ENEMY)):
        return False
    if (reach.others_only and piece.id == source) or reach.depleted == i64(not piece.depleted):
        return False
    if reach.element != NONE and (piece.closed or duel.card_of(piece).element != reach.element):
        return False
    if reach.skill != NONE and not has_skill(duel, piece, reach.skill):
        return False
    if reach.most_power != NONE and power_of(duel, piece) > reach.most_power:
        return False
    return reach.least_power == 0 or power_of(duel, piece) >= reach.least_power


def reached(duel: Duel, reach: Selector, seat: i64, source: i64) -> vec[Piece]:
    pieces = vec[Piece]()
    for side in duel.in_order():
        for row in side.rows:
            for piece in row:
                if reaches(duel, reach, seat, source, piece):
                    pieces = append(pieces, piece)
    return pieces
