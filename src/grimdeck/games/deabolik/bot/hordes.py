"""Picking, laying and reinforcing. Every ballot here is in Influence."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.engine.chance import Chance
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.bot.outlook import MAX_REINFORCEMENTS, outlook_of
from grimdeck.games.deabolik.bot.plan import Plan
from grimdeck.games.deabolik.bot.worth import influence_for_hordes
from grimdeck.games.deabolik.rules.cards import EIGHT, HORDES, NUMBERS, WAND_OF_MIGHT, count, holds, one
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.dominance import influence_for, joint_force, might, might_of
from grimdeck.games.deabolik.rules.hell import LAST_YEAR, Hell
from grimdeck.games.deabolik.rules.hordes import MAX_PURCHASES, Pick, add_free_picks
from grimdeck.games.deabolik.rules.moves import (
    ABSTAIN,
    BUY,
    BUY_DECK,
    BUY_UPCOMING,
    DECOY,
    DONE,
    NOTHING,
    REINFORCE,
    TABLE,
    TAKE,
    TAKE_ANY,
    TAKE_DECK,
    long_move,
    move,
    named,
)
from grimdeck.games.deabolik.rules.powers import may_abstain, may_take_from_deck
from grimdeck.games.deabolik.rules.uniques.rituals import tormentor_of

_BOTHER: Final = 0.01  # The least gain for which a Soul is spent, or a Horde shown early.
_SPARED_LAY: Final = 0.11  # Mammon's second Table step, which abstaining in the first spares him too.
_BLUFFS: Final = 0.2


def weigh_picks(ballot: Ballot, hell: Hell, step: Pick) -> None:
    """A purchase is weighed with those of its number that could follow it."""
    plan, devil = Plan(hell, step.seat), hell.devils[step.seat]
    plan.me.picks_now = False
    price, free = step.price(hell), step.subject == 0
    tormented = tormentor_of(hell, devil) is not None
    mean, worst, to_take = 0.0, 0.0, False
    for number in range(i64(NUMBERS)):
        worth = plan.worth_with(one(number), 0)
        mean += worth / float(NUMBERS)
        if free and holds(hell.available, number):
            worst, to_take = min(worst, worth) if to_take else worth, True
            if not tormented:
                ballot.enter(move(TAKE, number), worth)
    if free and may_take_from_deck(devil) and hell.can_draw_horde() and not tormented:
        ballot.enter(TAKE_DECK, mean)
    if to_take and tormented:
        ballot.enter(TAKE_ANY, worst)
    idle = plan.worth()
    if ballot.best < 0:
        ballot.enter(DONE, idle)
    if devil.souls >= price:
        for number in range(i64(NUMBERS)):
            _weigh_purchases(ballot, plan, step, number)
        if hell.can_draw_horde() and not free:
            ballot.enter(BUY_DECK, mean + plan.worth_with(0, price) - idle - _BOTHER)


def _weigh_purchases(ballot: Ballot, plan: Plan, step: Pick, number: i64) -> None:
    hell = plan.outlook.hell
    available = holds(hell.available, number)
    stock = count(plan.outlook.for_sale, number) - i64(available and step.bought_available())
    if not stock:
        return
    if available and not step.bought_available():
        action = move(BUY, number)
    else:
        action = move(BUY_UPCOMING, hell.upcoming.index(number))
    surcharge = step.price(hell) - 1
    most = min(min(stock, MAX_PURCHASES - step.purchases()), plan.me.devil.souls - surcharge)
    # To buy just one of what could be had for nothing is never right.
    least = 1 + i64(available and step.subject == 0 and not surcharge)
    for bought in range(least, most + 1):
        ballot.enter(action, plan.worth_with(bought * one(number), bought + surcharge) - _BOTHER)


def pick_for(hell: Hell, seat: i64, tormented: i64) -> i64:
    """U17: the Horde that is of least use to a rival, or of most to an ally."""
    outlook, ballot = outlook_of(hell, seat), Ballot()
    outlook.weigh()
    figure = outlook.figures[tormented]
    picks = Menu()
    add_free_picks(picks, hell, hell.devils[tormented])
    for action in picks.listed():
        number = figure.number if action == TAKE_DECK else named(action)
        use = outlook.reach(figure, number) + outlook.backing(figure, number)
        ballot.enter(action, use if figure.devil.ally == seat else -use)
    return ballot.best


def weigh_extra_eight(ballot: Ballot, hell: Hell, seat: i64) -> None:
    """P2."""
    plan = Plan(hell, seat)
    ballot.enter(DONE, plan.worth())
    ballot.enter(move(BUY_UPCOMING, hell.upcoming.index(EIGHT)), plan.worth_with(one(EIGHT), 1) - _BOTHER)


def weigh_lays(ballot: Ballot, hell: Hell, seat: i64, laid: i64) -> None:
    """The first round takes one Horde. The second takes all that are worth more than hiding them."""
    devil = hell.devils[seat]
    if not devil.hand & HORDES or (laid and hell.round == 1):
        ballot.enter(DONE, 0.0)
        return
    plan = Plan(hell, seat)
    for number in range(i64(NUMBERS)):
        if holds(devil.hand, number):
            worth = plan.worth_laying(number)
            if not laid or number == plan.number:
                ballot.enter(move(TABLE, number), worth)
    plan.me.table_steps = 0
    if laid:
        ballot.enter(DONE, plan.worth() + _BOTHER)
    elif may_abstain(devil):
        spared = _SPARED_LAY if hell.round == 1 and hell.year < LAST_YEAR else 0.0
        ballot.enter(ABSTAIN, plan.worth() + spared - _BOTHER)


def reinforcement(hell: Hell, seat: i64, chance: Chance) -> i64:
    """Now and then with Oaths as decoys, to make the others spend Hordes or lose heart (D25)."""
    devil = hell.devils[seat]
    number: i64 = 0
    hordes: i64 = 0
    decoys: i64 = 0
    if devil.hand & HORDES:
        plan = Plan(hell, seat)
        plan.worth()
        number, hordes = plan.number, plan.hordes
    if chance.fraction() < _BLUFFS:
        decoys = min(1 + chance.below(2), devil.own_oaths())
    return _reinforce(number, hordes, decoys)


def sensible_reinforcements(hell: Hell, seat: i64) -> list[int]:
    """Nothing, or some of the number that the force can go furthest with."""
    outlook = outlook_of(hell, seat)
    outlook.me.table_steps = 1
    outlook.weigh()
    number = outlook.me.number
    most = min(count(hell.devils[seat].hand, number), i64(MAX_REINFORCEMENTS))
    return [_reinforce(number, hordes, 0) for hordes in range(most + 1)]


def _reinforce(number: i64, hordes: i64, decoys: i64) -> i64:
    first, second = _laid_at(0, number, hordes, decoys), _laid_at(1, number, hordes, decoys)
    return long_move(REINFORCE, first, second, _laid_at(2, number, hordes, decoys))


def _laid_at(place: i64, number: i64, hordes: i64, decoys: i64) -> i64:
    if place < hordes:
        return number
    return i64(DECOY) if place < hordes + decoys else i64(NOTHING)


def last_word(hell: Hell, seat: i64) -> i64:
    """U1: with every table final, lay one more Horde only if it gains a place that pays."""
    devil, ballot = hell.devils[seat], Ballot()
    ballot.enter(DONE, _influence_with(hell, devil, 0) + influence_for_hordes(LAST_YEAR - hell.year))
    for number in range(i64(NUMBERS)):
        if holds(devil.hand, number):
            ballot.enter(move(TABLE, number), _influence_with(hell, devil, one(number)))
    return ballot.best


def _influence_with(hell: Hell, devil: Devil, hordes: i64) -> float:
    ally = hell.devils[devil.ally] if devil.is_allied() else devil
    has_wand = devil.has(WAND_OF_MIGHT) or ally.has(WAND_OF_MIGHT)
    own = might(joint_force(hell, devil) + hordes, has_wand, max(devil.name, ally.name))
    place: i64 = 0
    for rival in hell.devils:
        if rival is not devil and rival is not ally and (rival.leads or not rival.is_allied()):
            place += i64(might_of(hell, rival) > own)
    return float(influence_for(hell, place))
