"""Judges a card by playing it on a copy of the game, so that the bots need no account of what it does."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.games.deabolik.bot.card_choices import best_surrender
from grimdeck.games.deabolik.bot.forecast import forecast, lead_of
from grimdeck.games.deabolik.bot.projection import Projection, project
from grimdeck.games.deabolik.rules.cards import spell_of
from grimdeck.games.deabolik.rules.constants import NONE
from grimdeck.games.deabolik.rules.heaps import HORDES, NUMBERS, heap_of, holds, one, spread, total
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import named
from grimdeck.games.deabolik.rules.steps import CardQuestion
from grimdeck.games.deabolik.rules.uniques.rituals import Surrender

_FIXED_CHANCE: Final = seeded(0, FOR_BOTS)


def blind_copy(hell: Hell, seat: i64) -> Hell:
    """A copy in which all that the seat cannot see is dealt in one fixed way.

    Whatever a card does there, the outcome rests on nothing but what the seat knows.
    """
    world = hell.clone()
    world.chance = _FIXED_CHANCE.clone()
    world.unique_deck.sort()
    world.event_deck.sort()
    unseen = heap_of(hell.horde_deck)
    for rival in world.devils:
        if rival.seat != seat:
            unseen += rival.hand - rival.known
    stock = _in_fixed_order(unseen)
    for rival in world.devils:
        if rival.seat != seat:
            cards, oaths = total(rival.hand - rival.known), rival.oath_count()
            rival.hand, rival.oaths, rival.answer = rival.known, 0, NONE
            rival.add_oaths(rival.name, oaths)
            for _ in range(cards):
                rival.hand += one(stock.pop())
    world.horde_deck = stock
    return world


def _in_fixed_order(heap: i64) -> list[int]:
    """The Hordes, one of each number in turn, and on top the Uniques, which only a hand can hide."""
    cards: list[int] = []
    while heap & HORDES:
        for number in range(i64(NUMBERS)):
            if holds(heap, number):
                cards.append(number)
                heap -= one(number)
    return cards + spread(heap) if heap else cards


def after_cast(world: Hell, before: Projection, caster: i64, action: i64) -> Projection:
    """The forecast if a cast goes uncountered. It is played on `world`, which is a blind copy."""
    spell_of(named(action)).resolve(world, world.devils[caster], action)
    world.advance()
    step, asked = world.agenda[-1], world.to_move()
    if isinstance(step, Surrender):  # Trying each card in turn would be too slow.
        world.apply(asked, best_surrender(world, world.devils[asked], before.estimates[asked].number))
    elif isinstance(step, CardQuestion):
        world.apply(asked, _best_answer(world, before, asked))
    return forecast_after(world, before)


def forecast_after(world: Hell, before: Projection) -> Projection:
    after = project(world, before.seat)
    # With a turn fewer to come, a favourite would seem safer, even if the turn was its own.
    after.sharpness = before.sharpness
    return forecast(after)


def best_answer(hell: Hell, seat: i64) -> i64:
    """To a card's question: the answer that leaves the seat furthest ahead."""
    return _best_answer(blind_copy(hell, seat), project(hell, seat), seat)


def _best_answer(world: Hell, before: Projection, asked: i64) -> i64:
    picker = MovePicker()
    for action in reversed(world.actions(asked)):  # The answer that declines is listed last, and wins a tie.
        after = world.clone()
        after.apply(asked, action)
        picker.add(action, lead_of(forecast_after(after, before), asked))
    return picker.best
