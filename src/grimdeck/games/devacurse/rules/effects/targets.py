"""The cards that an ability may be aimed at. All are in sight, so a choice gives no hand away."""

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules.constants import NONE, ROWS
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.effects.activation import UNCHOSEN
from grimdeck.games.devacurse.rules.effects.model import RECOVER, Effect
from grimdeck.games.devacurse.rules.moves import CENOTAPH, NO_TARGET, area_of, place_of, target_at
from grimdeck.games.devacurse.rules.side import distinct
from grimdeck.games.devacurse.rules.stats import reaches


def targets_for(duel: Duel, seat: i64, choice: Effect, source: i64, leaving: i64 = 0) -> vec[i64]:
    """`leaving` is the id of a called prayer or a replaced hero, which is no target."""
    reach = choice.reach
    targets = vec[i64]()
    if choice.verb == RECOVER:
        for number in distinct(duel.sides[seat].cenotaph):
            card = duel.rules.cards[number]
            if has(reach.rows, card.type) and reach.element in (NONE, card.element):
                targets = append(targets, target_at(CENOTAPH, number))
        return targets
    for area in range(i64(CENOTAPH)):
        if has(reach.rows, area % ROWS):
            for place, piece in enumerate(duel.sides[seat ^ area // ROWS].rows[area % ROWS]):
                if piece.id != leaving and reaches(duel, reach, seat, source, piece):
                    targets = append(targets, target_at(area, place))
    return targets


def chosen_by(duel: Duel, seat: i64, target: i64) -> i64:
    """A target as an activation holds it, which stays true when a row closes up."""
    if target == NO_TARGET:
        return UNCHOSEN
    area, place = area_of(target), place_of(target)
    return place + 1 if area == CENOTAPH else duel.sides[seat ^ area // ROWS].rows[area % ROWS][place].id
