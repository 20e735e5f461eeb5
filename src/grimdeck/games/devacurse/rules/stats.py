"""A card's power, health, skills and cost as they now stand."""

from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import HERO, NONE
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.model import Activation, Mention
from grimdeck.games.devacurse.rules.side import Piece, Side


def power_of(duel: Duel, piece: Piece) -> i64:
    own = duel.card_of(piece).power + piece.lasting_power + piece.power_boost
    return max(i64(0), own + _from_auras(duel, piece)[0])


def health_of(duel: Duel, piece: Piece) -> i64:
    return (
        duel.card_of(piece).health + piece.lasting_health + piece.health_boost + _from_auras(duel, piece)[1]
    )


def health_left(duel: Duel, piece: Piece) -> i64:
    return health_of(duel, piece) - piece.damage


def skills_of(duel: Duel, piece: Piece) -> i64:
    """A prayer and an invention have none."""
    if piece.row > HERO:
        return 0
    own = duel.card_of(piece).skills | piece.lasting_skills | piece.granted
    return (own | _from_auras(duel, piece)[2]) & ~piece.lost_skills


def has_skill(duel: Duel, piece: Piece, skill: i64) -> bool:
    return has(skills_of(duel, piece), skill)


def _from_auras(duel: Duel, piece: Piece) -> tuple[i64, i64, i64]:
    """H13: what the cards in play give it. To find whom an aura reaches, every aura is left aside."""
    power, health, skills = i64(0), i64(0), i64(0)
    if len(duel.auras) and not duel.reading_auras:
        duel.reading_auras = True
        for aura in duel.auras:
            for effect in aura.ability.standing:
                times = effect.times_for(duel, aura, piece)
                if times and in_force(duel, aura):
                    power += times * effect.boost.power
                    health += times * effect.boost.health
                    skills |= effect.boost.skills
        duel.reading_auras = False
    return power, health, skills


def in_force(duel: Duel, activation: Activation) -> bool:
    condition = activation.ability.condition
    return condition is None or condition.holds(duel, activation)


def cost_of(duel: Duel, side: Side, card: CardDefinition) -> Cost:
    """H14: what it would take to call the card now."""
    if not duel.rules.costs_vary:
        return card.cost
    number = card.cost.number - side.discount
    for ability in card.own_costs:
        number += _cost_change(duel, card.activation(side.seat, ability), side.seat, card)
    for aura in duel.auras:
        number += _cost_change(duel, aura, side.seat, card)
    return card.cost.with_number(max(i64(0), number))


def _cost_change(duel: Duel, activation: Activation, seat: i64, card: CardDefinition) -> i64:
    change: i64 = 0
    for effect in activation.ability.standing:
        change += effect.cost_change(duel, activation, seat, card)
    return change if change and in_force(duel, activation) else i64(0)


def mention_of(duel: Duel, piece: Piece) -> Mention:
    """Steps are public, so a closed prayer's card is left out."""
    card, owner = i64(NONE) if piece.closed else piece.card, i64(NONE) if piece.token else piece.owner
    if piece.row > HERO:
        return Mention(piece.id, card, piece.seat, owner)
    return Mention(piece.id, card, piece.seat, owner, power_of(duel, piece), health_of(duel, piece))
