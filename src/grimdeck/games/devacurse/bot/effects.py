"""What an ability would do to the table as it stands, tried out on a sketch."""

from typing import Final

from mypy_extensions import i64

from grimdeck.games.devacurse.bot.board import POISONED, Board, Fighter
from grimdeck.games.devacurse.bot.hand import draws_worth, keeping
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.worth import BLESSING, CARD, prayer_worth
from grimdeck.games.devacurse.rules.constants import HERO, INVENTION, PRAYER
from grimdeck.games.devacurse.rules.construction import Calling
from grimdeck.games.devacurse.rules.duel import CONSTRUCTION
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.effects.activation import UNCHOSEN
from grimdeck.games.devacurse.rules.effects.model import Ability, Effect
from grimdeck.games.devacurse.rules.effects.targets import chosen_by, targets_for
from grimdeck.games.devacurse.rules.paying import spendable
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.stats import reached

_RECALL: Final = 1.6  # What each blessing of its cost is worth, to a card that must be called again.
_IDLE_BLESSING: Final = 0.2


def enact(outlook: Outlook, board: Board, ability: Ability, source: i64, chosen: i64) -> None:
    """`source` and `chosen` are as a cue holds them."""
    for effect in ability.effects:
        how = effect.reach.how
        if effect.verb == model.RECOVER:
            board.own.gains += keeping(outlook, outlook.cards[chosen - 1])
        elif how == model.PLAYER:
            if effect.reach.whose & model.OWN:
                _on_player(outlook, board, effect, outlook.own)
            if effect.reach.whose & model.ENEMY:
                _on_player(outlook, board, effect, outlook.enemy)
        elif how == model.EVERY:
            for piece in reached(outlook.duel, effect.reach, outlook.seat, source):
                _on_card(outlook, board, effect, piece.id)
        else:
            _on_card(outlook, board, effect, source if how == model.THIS else chosen)


def enact_at_best(outlook: Outlook, board: Board, ability: Ability, source: i64) -> None:
    """For an ability that will ask for its target later, if it has one."""
    if ability.choice is None:
        enact(outlook, board, ability, source, UNCHOSEN)
        return
    best, most = i64(UNCHOSEN), 0.0
    for target in targets_for(outlook.duel, outlook.seat, ability.choice, source):
        chosen, trial = chosen_by(outlook.duel, outlook.seat, target), board.clone()
        enact(outlook, trial, ability, source, chosen)
        worth = trial.lead() if outlook.hurried else outlook.gain_on(trial)
        if best == UNCHOSEN or worth > most:
            best, most = chosen, worth
    if best != UNCHOSEN:
        enact(outlook, board, ability, source, best)


def _on_player(outlook: Outlook, board: Board, effect: Effect, side: Side) -> None:
    army = board.army(side.seat)
    if effect.verb == model.DAMAGE:
        army.life -= effect.amount
    elif effect.verb == model.HEAL:
        army.life += effect.amount
    elif effect.verb == model.DRAW:
        army.gains += draws_worth(outlook, effect.amount)
    elif effect.verb == model.DISCARD:
        army.gains -= CARD * float(min(effect.amount, i64(len(side.hand))))
    else:
        army.gains += _blessings_worth(outlook, effect.amount)


def _on_card(outlook: Outlook, board: Board, effect: Effect, id: i64) -> None:
    fighter = board.fighter(id)
    if fighter is not None:
        _on_fighter(outlook, board, effect, fighter)
        return
    piece = outlook.duel.piece(id)
    if piece is not None and piece.row == PRAYER:
        board.army(piece.seat).gains += _to_prayer(outlook, effect, piece)
    elif piece is not None and piece.row == INVENTION:
        price, cost = outlook.prices[piece.card], outlook.cards[piece.card].cost.total
        loss = price.in_play - price.falling
        if effect.verb == model.RETURN:
            loss = min(price.in_play, _RECALL * float(cost)) - 0.5 * price.called
        board.army(piece.seat).gains -= loss


def _on_fighter(outlook: Outlook, board: Board, effect: Effect, fighter: Fighter) -> None:
    army, verb, piece = board.army(fighter.seat), effect.verb, outlook.duel.piece(fighter.id)
    poisoned = piece is not None and piece.poisoned
    if verb == model.DAMAGE:
        army.wound(fighter, effect.amount)
    elif verb == model.DESTROY:
        army.wound(fighter, fighter.left)
    elif verb == model.HEAL and piece is not None:
        healed = min(piece.damage, effect.amount)
        fighter.left += healed
        army.gains += fighter.wounds_worth(healed)
    elif verb == model.RETURN:
        price = fighter.price
        recall = 0.3 * price.in_play if fighter.is_hero() else _RECALL * float(fighter.card.cost.total)
        army.gains += max(0.0, price.in_play + 0.5 * price.called - recall - 0.5) - fighter.worth()
        army.remove(fighter)
    elif verb == model.BOOST:
        fighter.power = max(i64(0), fighter.power + effect.amount)
        fighter.skills |= effect.skills
        if fighter.left + effect.extra <= 0:
            army.wound(fighter, fighter.left)
        else:
            fighter.left += effect.extra
    elif verb == model.PROMPT:
        fighter.prompt = not poisoned
    elif verb in (model.DEPLETE, model.ENVENOM):
        fighter.prompt = False
        if verb == model.ENVENOM and not poisoned:
            army.gains -= POISONED * fighter.worth()


def _to_prayer(outlook: Outlook, effect: Effect, prayer: Piece) -> float:
    """The good done to its owner. The card is not read, since it may be a closed one of the enemy's."""
    duel, verb = outlook.duel, effect.verb
    whole = prayer_worth(len(duel.sides[prayer.seat].temple()))
    blessing = BLESSING if _has_calling_to_come(outlook, prayer.seat) else _IDLE_BLESSING
    unspent = 0.0 if prayer.depleted else blessing
    if verb == model.DESTROY:
        return -whole - unspent - 0.5 * CARD * float(prayer.closed)
    if verb == model.RETURN:
        return 0.5 * CARD * float(not prayer.closed) - whole - unspent
    if verb == model.DEPLETE:
        return -unspent
    if prayer.poisoned:
        return 0.0
    if verb == model.ENVENOM:
        return -unspent - BLESSING
    if not prayer.depleted:
        # Paying for this very effect may deplete it.
        return _IDLE_BLESSING
    return _blessings_worth(outlook, 1) if prayer.seat == outlook.seat else blessing


def _has_calling_to_come(outlook: Outlook, seat: i64) -> bool:
    return outlook.duel.loop == CONSTRUCTION and outlook.duel.is_to_come(Calling, seat)


def _blessings_worth(outlook: Outlook, count: i64) -> float:
    """Only those that the hand could spend."""
    means, wanted = spendable(outlook.own), i64(0)
    if _has_calling_to_come(outlook, outlook.seat):
        for number in outlook.own.hand:
            card = outlook.cards[number]
            if card.type != HERO and card.cost.total < means + count:
                wanted += card.cost.total
    return BLESSING * float(max(i64(0), min(count, wanted - means)))
