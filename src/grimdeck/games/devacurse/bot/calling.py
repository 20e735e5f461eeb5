"""What to spend blessings on: the best set of calls, flashes at the right moment, and heroes."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.engine.bits import bit, cell, has
from grimdeck.games.devacurse.bot.deeds import Deed, calls_of, uses_of, weigh_call
from grimdeck.games.devacurse.bot.offerings import Altar, has_ability, least_price, sparing
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.rules.constants import (
    BATTLEFIELD_SIZE,
    ELEMENTS,
    FLASH,
    HERO,
    INCANTATION,
    INVENTION,
    MAX_DEEDS,
    NONE,
    SOLDIER,
)
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.moves import DONE
from grimdeck.games.devacurse.rules.paying import can_pay, kind_of, spendable

_IN_RESERVE: Final = 0.3  # The share of a flash's price that it is worth to be able to pay for it in combat.
_MAX_PLANNED: Final = 10
_NEAR_THE_END: Final = 6  # With so little life, any sacrifice may be worth a thought.


def weigh_calls(ballot: Ballot, outlook: Outlook) -> None:
    """H3. Each move is worth the best plan that starts with it."""
    own, types = outlook.own, bit(INVENTION) | bit(INCANTATION) | bit(FLASH)
    if len(own.battlefield()) < BATTLEFIELD_SIZE:
        types |= bit(SOLDIER)
    within, beyond = _weighed(outlook, types)
    for deed in uses_of(outlook, spendable(own)):
        if deed.aimed and can_pay(outlook.duel, own, deed.cost, spendable(own)):
            within.append(deed)
    held = [deed for deed in within if _hold_back(outlook, deed)]
    wanted = [deed for deed in within if deed.worth > 0.0]
    if len(wanted) > _MAX_PLANNED:
        wanted = sorted(wanted, key=lambda deed: -deed.worth)[:_MAX_PLANNED]
    total, members = _best_set(outlook, wanted, 0, spendable(own), 0)
    plan = [deed for place, deed in enumerate(wanted) if has(members, place)]
    first = _first_of(outlook, [deed for deed in plan if deed not in held])
    if first is None:
        ballot.enter(DONE, total)
    else:
        ballot.enter(sparing(outlook, first, plan), total)
    if ballot.entries is not None:
        _enter_other_starts(ballot, outlook, wanted, within, total)
    _weigh_sacrifices(ballot, outlook, beyond, total, first is None)


def weigh_flashes(ballot: Ballot, outlook: Outlook, fighting: bool) -> None:
    """In the Combat loop. Each is entered by how much better it is than holding it."""
    within, beyond = _weighed(outlook, bit(FLASH))
    for deed in within:
        if fighting or not _is_trick(outlook, deed):
            ballot.enter(deed.action, deed.worth)
    if beyond:
        _weigh_sacrifices(ballot, outlook, beyond, 0.0, False)


def weigh_heroes(ballot: Ballot, outlook: Outlook) -> None:
    if outlook.own.deeds < MAX_DEEDS:
        for deed in calls_of(outlook, bit(HERO)):
            if deed.cost.number <= len(outlook.own.temple()):
                weigh_call(outlook, deed)
                ballot.enter(deed.action, deed.worth)


def _weighed(outlook: Outlook, types: i64) -> tuple[list[Deed], list[Deed]]:
    """The calls that can be paid for, and those that might be worth sacrifices."""
    within: list[Deed] = []
    beyond: list[Deed] = []
    own = outlook.own
    if own.deeds >= MAX_DEEDS:
        return within, beyond
    means, desperate = spendable(own), min(own.life, outlook.enemy.life) <= _NEAR_THE_END
    for deed in calls_of(outlook, types):
        card, short = deed.card, max(i64(1), deed.means - means)
        assert card is not None
        affordable = can_pay(outlook.duel, own, deed.cost, means - i64(deed.prayer is not None))
        tempting = desperate or not outlook.hurried
        tempting = tempting or least_price(outlook, short) < outlook.prices[card.number].whole
        if affordable or (tempting and short <= len(own.temple())):
            weigh_call(outlook, deed)
            if deed.aimed:
                (within if affordable else beyond).append(deed)
    return within, beyond


def _is_trick(outlook: Outlook, deed: Deed) -> bool:
    """A boost is best kept until the block is made, unless it decides the game."""
    card = deed.card
    return card is not None and has(outlook.prices[card.number].verbs, model.BOOST) and deed.worth < 30.0


def _hold_back(outlook: Outlook, deed: Deed) -> bool:
    """Whether it is a flash to keep blessings for. Its worth is then that of keeping them."""
    card = deed.card
    if card is None or card.type != FLASH:
        return False
    reserve = _IN_RESERVE * outlook.prices[card.number].whole
    if len(outlook.enemy.battlefield()) == 0 or (deed.prayer is not None and deed.worth < 0.0):
        reserve *= 0.1
    if deed.worth > reserve and not _is_trick(outlook, deed):
        return False
    deed.worth = max(reserve, deed.worth)
    return True


def _best_set(
    outlook: Outlook, deeds: list[Deed], start: i64, means: i64, elements: i64
) -> tuple[float, i64]:
    """The most that the deeds from `start` on can fetch, and their places. `elements` are spoken for."""
    most, members = 0.0, i64(0)
    for place in range(start, i64(len(deeds))):
        deed = deeds[place]
        if deed.means <= means and _has_elements(outlook, elements + deed.cost.elements):
            worth, others = _best_set(
                outlook, deeds, place + 1, means - deed.means, elements + deed.cost.elements
            )
            if worth + deed.worth > most:
                most, members = worth + deed.worth, others | bit(place)
    return most, members


def _has_elements(outlook: Outlook, elements: i64) -> bool:
    for element in range(i64(ELEMENTS)):
        missing = cell(elements, element) - outlook.own.blessings[element]
        if missing > 0:
            for prayer in outlook.own.temple():
                missing -= i64(not prayer.depleted and kind_of(outlook.duel, prayer) == element)
            if missing > 0:
                return False
    return True


def _first_of(outlook: Outlook, plan: list[Deed]) -> Deed | None:
    """First what brings blessings or cards, then closed prayers while they are prompt, then the best."""
    first: Deed | None = None
    highest = 0.0
    for deed in plan:
        card, rank = deed.card, deed.worth + 20.0 * float(deed.prayer is not None)
        if card is not None and outlook.prices[card.number].verbs & (bit(model.BLESS) | bit(model.DRAW)):
            rank += 10.0
        if first is None or rank > highest:
            first, highest = deed, rank
    return first


def _enter_other_starts(
    ballot: Ballot, outlook: Outlook, wanted: list[Deed], within: list[Deed], total: float
) -> None:
    """For search. None of them can beat the plan on the ballot."""
    below = total - 0.01
    ballot.enter(DONE, min(below, 0.0))
    for deed in within:
        others = [each for each in wanted if each is not deed]
        rest = _best_set(outlook, others, 0, spendable(outlook.own) - deed.means, deed.cost.elements)[0]
        ballot.enter(deed.action, min(below, rest + deed.worth))
        if deed.runner_up != NONE and deed.runner_up_worth > 0.0:
            ballot.enter(deed.runner_up, min(below, rest + deed.runner_up_worth))


def _weigh_sacrifices(ballot: Ballot, outlook: Outlook, beyond: list[Deed], total: float, idle: bool) -> None:
    """Only those that pay are entered. When nothing else is left to do, one may be made for its ability."""
    temple = outlook.own.temple()
    offered = [place for place, prayer in enumerate(temple) if idle and has_ability(outlook, prayer)]
    if not offered and not beyond:
        return
    altar = Altar(outlook)
    for deed in beyond:
        worth = deed.worth - altar.price_of(deed)
        if altar.first != NONE and worth > total:
            ballot.enter(altar.step_towards(altar.first), worth)
    for place in offered:
        if altar.worth_alone(place) > 0.0:
            ballot.enter(altar.step_towards(place), total + altar.worth_alone(place))
