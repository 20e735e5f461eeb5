"""H3: the best set of calls, abilities and sacrifices that a seat's blessings allow, and its first move."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.games.devacurse.bot.calls import Purchase, called_card, plain_purchase, purchases
from grimdeck.games.devacurse.bot.lookahead import Lookahead
from grimdeck.games.devacurse.bot.sacrifices import sacrifices, weigh_last_effort
from grimdeck.games.devacurse.rules.constants import FLASH, INVENTION, NONE, SOLDIER, UNALIGNED
from grimdeck.games.devacurse.rules.moves import CALL, CALL_PRAYER, DEPLETE, DONE, move, subject_of, verb_of
from grimdeck.games.devacurse.rules.paying import can_pay, spendable
from grimdeck.games.devacurse.rules.side import Side
from grimdeck.games.devacurse.trials import besides_blessings

_IN_RESERVE: Final = 0.3  # The share of a flash's worth that it is worth to be able to pay for it in combat.
_TROUBLE: Final = 0.3
_MAX_PLANNED: Final = 8
_LARGE_TEMPLE: Final = 5.0
_LAST_EFFORT: Final = 6.0


def weigh_spending(picker: MovePicker, look: Lookahead) -> None:
    """Each move is worth the best set that starts with it."""
    own, blessings, aligned = look.own, spendable(look.own), _aligned(look.own)
    now = purchases(look, [action for action in besides_blessings(look.duel, look.seat) if action != DONE])
    later, reserve = _beyond_means(look), _in_reserve(look, now)
    short = bool(later) and not look.in_rollout and float(len(own.temple())) >= _LARGE_TEMPLE
    # What makes blessings comes first, since a set is gathered in this order.
    now = sacrifices(look, short) + now
    wanted = [each for each in now if each.price < 0]
    wanted += [each for each in now if each.price >= 0 and each.gain > _TROUBLE]
    wanted = (wanted + _second_copies(look, wanted) + reserve + later)[:_MAX_PLANNED]
    picker.add(DONE, _best_set(reserve[:_MAX_PLANNED], 0, None, blessings, aligned) + _TROUBLE)
    for first in now:
        rest = _best_set(wanted, 0, first, blessings - first.price, aligned - first.aligned)
        if first.gain <= _TROUBLE and (
            first.price >= 0
            or rest + first.gain <= _best_set(wanted, 0, first, blessings, aligned) + _TROUBLE
        ):
            rest = min(rest, 0.0)
        # Within one set: closed prayers while they are still prompt, and then the greatest gain.
        rest += 0.01 * float(verb_of(first.action) == CALL_PRAYER) + 0.0001 * first.gain
        picker.add(first.action, rest + first.gain)
        if first.second_action != NONE and first.second_gain > 0.0:
            picker.add(first.second_action, rest + min(first.gain, first.second_gain))
    if float(look.duel.sides[1 - look.seat].life) <= _LAST_EFFORT and not look.in_rollout:
        weigh_last_effort(picker, look)
    if not look.in_rollout:
        _spare_closed_prayers(picker, look, now)


def _aligned(own: Side) -> i64:
    """How many of the blessings that it can spend have an element, no matter which."""
    aligned = spendable(own) - own.blessings[UNALIGNED]
    for prayer in own.temple():
        aligned -= i64(prayer.closed and not prayer.depleted)
    return aligned


def _beyond_means(look: Lookahead) -> list[Purchase]:
    """The soldiers and inventions in hand that a few more blessings would pay for."""
    found, blessings = list[Purchase](), spendable(look.own)
    for number in look.own.hand:
        card = look.duel.rules.cards[number]
        if card.type in (SOLDIER, INVENTION) and blessings < card.cost.total <= blessings + 3:
            found.append(plain_purchase(look, card, NONE))
    return found


def _in_reserve(look: Lookahead, now: list[Purchase]) -> list[Purchase]:
    """The flashes to keep blessings for, rather than call now."""
    found, own = list[Purchase](), look.own
    if len(look.duel.sides[1 - look.seat].battlefield()):
        for number in own.hand:
            card = look.duel.rules.cards[number]
            if card.type == FLASH and can_pay(look.duel, own, card.cost, spendable(own)):
                held = plain_purchase(look, card, NONE)
                held.gain = _IN_RESERVE * look.values[number].called
                better = False
                for each in now:
                    if verb_of(each.action) == CALL and subject_of(each.action) == number:
                        better = each.gain > held.gain
                        if not better:
                            each.gain = min(0.0, each.gain - held.gain)
                if not better:
                    found.append(held)
    return found


def _second_copies(look: Lookahead, wanted: list[Purchase]) -> list[Purchase]:
    """Two cards of one name give one move, but both can be called."""
    found, hand = list[Purchase](), look.own.hand
    for place in range(1, len(hand)):
        if hand[place] == hand[place - 1]:
            for each in wanted:
                if each.action == move(CALL, hand[place]):
                    found.append(Purchase(NONE, each.gain, each.price, each.aligned))
    return found


def _best_set(
    wanted: list[Purchase], start: i64, taken: Purchase | None, blessings: i64, aligned: i64
) -> float:
    """The most that the purchases from `start` on can gain, without one that is already `taken`."""
    most = 0.0
    for place in range(start, i64(len(wanted))):
        each = wanted[place]
        if each is not taken and each.price <= blessings and each.aligned <= aligned:
            rest = _best_set(wanted, place + 1, taken, blessings - each.price, aligned - each.aligned)
            most = max(most, each.gain + rest)
    return most


def _spare_closed_prayers(picker: MovePicker, look: Lookahead, now: list[Purchase]) -> None:
    """H2 pays with closed prayers first. To keep one that is to be called, open ones are depleted by hand."""
    own, card = look.own, called_card(look.duel, picker.best)
    if card is None:
        return
    left = spendable(own) - card.cost.total - i64(verb_of(picker.best) == CALL_PRAYER)
    for each in now:
        if (
            verb_of(each.action) == CALL_PRAYER
            and each.action != picker.best
            and each.gain > _TROUBLE
            and each.price <= left
        ):
            paid = look.after(picker.best).piece(own.temple()[subject_of(each.action)].id)
            for place, prayer in enumerate(own.temple()):
                if paid is not None and paid.depleted and not prayer.closed and not prayer.depleted:
                    picker.add(move(DEPLETE, place), picker.value + 0.01)
                    return
