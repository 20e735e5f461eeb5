"""What each call or paid ability gains, at its best target."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.games.devacurse.bot.evaluation import worth_in_hand
from grimdeck.games.devacurse.bot.lookahead import Lookahead
from grimdeck.games.devacurse.bot.playout import finish_move
from grimdeck.games.devacurse.rules.card import CardDefinition
from grimdeck.games.devacurse.rules.constants import FLASH, INVENTION, NONE
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import CALL, CALL_PRAYER, move, subject_of, verb_of
from grimdeck.games.devacurse.rules.paying import spendable

_BY_COMBAT: Final = 0.7  # How far a playout of combat is believed, against what a move changes for good.
_PATIENCE: Final = 0.0
_FLASH_PATIENCE: Final = 0.0
_EARLY_TRICK: Final = 6.0  # A flash that changes nothing for good is best kept until a block is made.
_UNVEIL: Final = 0.0
_SAME: Final = 0.2
_TIES: Final = 3.0
_DEEP_FLASH: Final = 0.0
_DEEP_ROLL: Final = 1.0


@final
class Purchase:
    """A way to spend blessings. `price` is how many it takes on balance, `aligned` of them elements."""

    def __init__(self, action: i64, gain: float, price: i64, aligned: i64) -> None:
        self.action = action
        self.gain = gain
        self.price = price
        self.aligned = aligned
        self.second_action: i64 = NONE
        """The same at its second-best target."""
        self.second_gain = 0.0


def called_card(duel: Duel, action: i64) -> CardDefinition | None:
    if verb_of(action) == CALL:
        return duel.rules.cards[subject_of(action)]
    if verb_of(action) == CALL_PRAYER:
        return duel.card_of(duel.sides[duel.to_move()].temple()[subject_of(action)])
    return None


def plain_purchase(look: Lookahead, card: CardDefinition, action: i64) -> Purchase:
    """Of a card in hand, by its usual worth and with no trial."""
    gain = look.values[card.number].called - worth_in_hand(card, look.own, look.values)
    return Purchase(action, gain, card.cost.total, card.cost.total - card.cost.number)


def purchases(look: Lookahead, actions: list[int]) -> list[Purchase]:
    """One for each card or ability. The actions that differ only in their target lie together."""
    found: list[Purchase] = []
    actions, first = look.affordable(actions), 0
    for end in range(1, len(actions) + 1):
        if end == len(actions) or _unaimed(actions[end]) != _unaimed(actions[first]):
            found.append(_at_best_target(look, actions[first:end]))
            first = end
    return found


def _unaimed(action: i64) -> i64:
    return move(verb_of(action), subject_of(action))


def _at_best_target(look: Lookahead, actions: list[int]) -> Purchase:
    card = called_card(look.duel, actions[0])
    if card is not None and _is_plain(look, card, actions[0]):
        return plain_purchase(look, card, actions[0])
    lasting, price = MovePicker(True), i64(0)
    for action in actions:
        trial = look.after(action)
        finish_move(trial, look.values)
        price = spendable(look.own) - spendable(trial.sides[look.seat])
        lasting.add(action, look.lasting_gain(trial))
    aligned = i64(0) if card is None else card.cost.total - card.cost.number
    purchase = Purchase(lasting.best, lasting.value, price, min(aligned, price))
    flash = card is not None and card.type == FLASH
    if _combat_matters(look, card, lasting.value):
        with_combat = MovePicker()
        for action in lasting.shortlist(_SAME)[: int(_TIES)]:
            with_combat.add(action, look.gain_with_combat(look.after(action)))
        purchase.action = with_combat.best
        purchase.gain += _BY_COMBAT * (with_combat.value - lasting.value)
        if flash and lasting.value <= 0.0:
            purchase.gain -= _EARLY_TRICK
    if card is not None:
        purchase.gain -= _FLASH_PATIENCE if flash else _PATIENCE * float(card.type > INVENTION)
        purchase.gain += _UNVEIL * float(verb_of(purchase.action) == CALL_PRAYER)
    if len(actions) > 1 and lasting.entries is not None and not look.in_rollout:
        others = MovePicker()
        for worth, action in lasting.entries:
            if action != purchase.action:
                others.add(action, worth)
        purchase.second_action, purchase.second_gain = (
            others.best,
            purchase.gain + others.value - lasting.value,
        )
    return purchase


def _is_plain(look: Lookahead, card: CardDefinition, action: i64) -> bool:
    """Whether calling it only puts it in play."""
    if card.type not in (0, INVENTION) or action != move(CALL, card.number):
        return False
    return not look.values[card.number].acts_when_called and (not look.is_near_the_end() or look.in_rollout)


def _combat_matters(look: Lookahead, card: CardDefinition | None, lasting: float) -> bool:
    if look.is_near_the_end():
        return not look.in_rollout or (_DEEP_ROLL > 0.5 and lasting <= 0.0)
    if look.in_rollout:
        return False
    if card is not None and card.type == FLASH:
        return _DEEP_FLASH > 0.5 and lasting > -1.0
    return card is None or card.type > INVENTION or lasting <= 1.0
