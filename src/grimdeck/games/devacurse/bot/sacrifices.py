"""V9: sacrifices that are made for an ability, or for the blessings that decide a game."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.games.devacurse.bot.calls import Purchase, called_card
from grimdeck.games.devacurse.bot.evaluation import Values, prayer_worth, worth_in_temple
from grimdeck.games.devacurse.bot.lookahead import Lookahead
from grimdeck.games.devacurse.bot.playout import finish_move, thinned
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import DEPLETE, SACRIFICE, move
from grimdeck.games.devacurse.rules.paying import spendable
from grimdeck.games.devacurse.trials import after, after_sacrifice, besides_blessings, is_asked_again

_RELUCTANCE: Final = 1.0  # What a sacrifice buys could mostly be had a spiral later for nothing.
_HOPE: Final = 1.5  # An ability is tried if so many times its usual worth would repay the prayer.
_MAX_TRIED: Final = 3
_MAX_IN_A_ROW: Final = 3


def sacrifices(look: Lookahead, short_of_blessings: bool) -> list[Purchase]:
    """Those that might repay their prayer, each with a price below zero."""
    temple, found = look.own.temple(), list[Purchase]()
    least = 0.0 if look.is_near_the_end() else prayer_worth(len(temple)) / _HOPE
    places = [place for place in range(len(temple)) if look.values[temple[place].card].sacrificed > least]
    if short_of_blessings and not places and len(temple):
        places = [_least_missed(look.duel, look.seat, look.values)]
    for place in thinned(places, _MAX_TRIED):
        trial = after_sacrifice(look.start(), place)
        if trial is not None:
            finish_move(trial, look.values)
            price = spendable(look.own) - spendable(trial.sides[look.seat])
            found.append(
                Purchase(_first_move(look, place), look.lasting_gain(trial) - _RELUCTANCE, price, price)
            )
    return found


def weigh_last_effort(picker: MovePicker, look: Lookahead) -> None:
    """Several sacrifices in a row, each time with any call that they newly pay for."""
    trial, seat, values = look.start(), look.seat, look.values
    first = _first_move(look, _least_missed(trial, seat, values)) if len(look.own.temple()) else i64(0)
    tried = besides_blessings(trial, seat)
    for count in range(1, min(_MAX_IN_A_ROW, len(look.own.temple())) + 1):
        sacrificed = after_sacrifice(trial, _least_missed(trial, seat, values))
        if sacrificed is None:
            return
        trial, reluctance = sacrificed, _RELUCTANCE * float(count)
        if not is_asked_again(trial, look.duel):
            finish_move(trial, values)
        if not is_asked_again(trial, look.duel) or (not len(trial.sides[seat].temple()) and count == 0):
            picker.add(first, look.lasting_gain(trial) - reluctance)
            return
        new = [action for action in besides_blessings(trial, seat) if action not in tried]
        for action in thinned(new, _MAX_TRIED):
            card = called_card(trial, action)
            if card is None or values[card.number].acts_when_called:
                picker.add(first, look.lasting_gain(after(trial, action)) - reluctance)
        tried += new
        if not len(trial.sides[seat].temple()):
            return


def _first_move(look: Lookahead, place: i64) -> i64:
    return move(SACRIFICE, place) if look.own.temple()[place].depleted else move(DEPLETE, place)


def _least_missed(duel: Duel, seat: i64, values: Values) -> i64:
    """A prayer's place. Of equals it is a depleted one, so that a sacrifice that was begun is finished."""
    picker = MovePicker()
    for place, prayer in enumerate(duel.sides[seat].temple()):
        loss = worth_in_temple(duel, prayer, values) - values[prayer.card].sacrificed
        picker.add(place, 0.01 * float(prayer.depleted) - loss)
    return picker.best
