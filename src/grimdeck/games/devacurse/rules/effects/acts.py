"""What each effect does to a player or a card."""

from librt.vecs import remove
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.bits import each
from grimdeck.games.devacurse.rules.constants import SKILL_NAMES
from grimdeck.games.devacurse.rules.duel import HANDS, PRAYERS, Duel
from grimdeck.games.devacurse.rules.effects import model
from grimdeck.games.devacurse.rules.effects.model import Effect
from grimdeck.games.devacurse.rules.paying import bless
from grimdeck.games.devacurse.rules.side import Piece, Side


def act_on_player(duel: Duel, effect: Effect, side: Side) -> None:
    if effect.verb == model.DRAW:
        duel.draw(side, effect.amount)
    elif effect.verb == model.BLESS:
        bless(duel, side, effect.extra, effect.amount)
    else:
        duel.change_life(side, effect.amount if effect.verb == model.HEAL else -effect.amount, "effect")


def act_on_piece(duel: Duel, effect: Effect, piece: Piece) -> None:
    verb = effect.verb
    if verb == model.DAMAGE:
        wound(duel, piece, effect.amount)
    elif verb == model.HEAL and piece.damage:
        healed = min(piece.damage, effect.amount)
        piece.damage -= healed
        duel.tell_of("heal", piece, healed)
    elif verb == model.DESTROY:
        duel.bury(piece, "destroy")
    elif verb == model.RETURN:
        _return_to_hand(duel, piece)
    elif verb == model.BOOST:
        _boost(duel, effect, piece)
    elif verb == model.DEPLETE and not piece.depleted:
        piece.depleted = True
        duel.tell_of("deplete", piece, why="effect")
    elif verb == model.PROMPT and piece.depleted and not piece.poisoned:
        piece.depleted = False
        duel.tell_of("prompt", piece)
    elif verb == model.ENVENOM:
        poison(duel, piece)


def wound(duel: Duel, piece: Piece, damage: i64) -> None:
    if damage:
        piece.damage += damage
        duel.tell_of("damage", piece, damage)


def poison(duel: Duel, piece: Piece) -> None:
    piece.depleted = piece.poisoned = True
    duel.tell_of("poison", piece)


def recover(duel: Duel, side: Side, card: i64) -> None:
    if card in side.cenotaph:
        side.cenotaph = remove(side.cenotaph, card)
        duel.put_in_hand(side, card)
        duel.tell_card("recover", side.seat, card)


def _return_to_hand(duel: Duel, piece: Piece) -> None:
    """V13: a closed prayer goes back unseen."""
    side = duel.sides[piece.seat]
    duel.take_from_play(piece)
    if piece.closed:
        side.add_to_hand(piece.card)
        duel.pass_unseen(side, PRAYERS + piece.id, HANDS + side.seat, [piece.card])
    else:
        duel.put_in_hand(side, piece.card)
    duel.tell_of("return", piece)


def _boost(duel: Duel, effect: Effect, piece: Piece) -> None:
    piece.power_boost += effect.amount
    piece.health_boost += effect.extra
    piece.granted |= effect.skills
    if duel.log is not None:
        skills = [SKILL_NAMES[skill] for skill in each(effect.skills)]
        gift = {"power": effect.amount, "health": effect.extra, "skills": skills}
        duel.log.tell(EVERYONE, {"type": "boost", **duel.described(piece), **gift})
