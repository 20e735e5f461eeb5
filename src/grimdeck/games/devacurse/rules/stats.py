"""A card's power, health and skills as they now stand."""

from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules.duel import Duel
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
    for each in duel.auras:
        if each.aura.cards.matches(duel, each.seat, each.source, piece):
            power += each.aura.boost.power
            health += each.aura.boost.health
            skills |= each.aura.boost.skills
    return power, health, skills
