"""Every verb of the effect language, each with what it takes, what it does and its words in the log.

A line of `effect` in grammar.lark names its class: `-> heal_damage` is `HealDamage`. The class is called with
the values of that line's parts, in their order. Nothing else lists the verbs.
"""

import re
from abc import abstractmethod
from typing import ClassVar, Final

from librt.vecs import remove
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.bits import each
from grimdeck.engine.validation import require
from grimdeck.games.devacurse.rules.abilities import Discard
from grimdeck.games.devacurse.rules.constants import (
    FIGHTERS,
    HERO,
    INVENTION,
    PRAYER,
    ROW_NAMES,
    SKILL_NAMES,
    SOLDIER,
)
from grimdeck.games.devacurse.rules.duel import HANDS, PRAYERS, Duel
from grimdeck.games.devacurse.rules.effects.activation import cenotaph_card_in
from grimdeck.games.devacurse.rules.effects.model import Boost, Effect
from grimdeck.games.devacurse.rules.effects.selectors import CenotaphChoice, Players, Selector
from grimdeck.games.devacurse.rules.paying import bless
from grimdeck.games.devacurse.rules.side import Piece, Side

Rows = tuple[int, ...]

ANY_ROW: Final = (SOLDIER, HERO, INVENTION, PRAYER)
CAN_BE_DEPLETED: Final = (SOLDIER, HERO, PRAYER)


# Verbs that act on cards in play


class CardEffect(Effect):
    rows: ClassVar[Rows]
    """Where it can reach. A text that aims it anywhere else is refused."""

    def __init__(self, cards: Selector) -> None:
        require_rows(cards, self.rows)
        self.cards = cards

    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        for piece in self.cards.pieces(duel, side, activation):
            self.act_on(duel, piece)

    @abstractmethod
    def act_on(self, duel: Duel, piece: Piece) -> None: ...


def require_rows(cards: Selector, rows: Rows) -> None:
    allowed = " or ".join([ROW_NAMES[row] for row in rows])
    require(set(each(cards.rows)) <= set(rows), f"that effect can reach only a {allowed}.")


class DealDamage(CardEffect):
    rows: ClassVar[Rows] = FIGHTERS

    def __init__(self, amount: i64, cards: Selector) -> None:
        super().__init__(cards)
        self.amount = amount

    def act_on(self, duel: Duel, piece: Piece) -> None:
        duel.wound(piece, self.amount)


class HealDamage(CardEffect):
    rows: ClassVar[Rows] = FIGHTERS
    sentences: ClassVar[dict[str, str]] = {"heal": "{Piece} was healed of {amount} damage."}

    def __init__(self, amount: i64, cards: Selector) -> None:
        super().__init__(cards)
        self.amount = amount

    def act_on(self, duel: Duel, piece: Piece) -> None:
        if piece.damage:
            healed = min(piece.damage, self.amount)
            piece.damage -= healed
            duel.tell_of("heal", piece, healed)


class Destroy(CardEffect):
    rows: ClassVar[Rows] = ANY_ROW
    sentences: ClassVar[dict[str, str]] = {"bury:destroy": "{Piece} was destroyed."}

    def act_on(self, duel: Duel, piece: Piece) -> None:
        duel.let_fall(piece, "destroy")


class ReturnToHand(CardEffect):
    """V13: a closed prayer goes back unseen."""

    rows: ClassVar[Rows] = ANY_ROW
    sentences: ClassVar[dict[str, str]] = {"return": "{Piece} returned to hand."}

    def act_on(self, duel: Duel, piece: Piece) -> None:
        side = duel.sides[piece.seat]
        duel.take_from_play(piece)
        if piece.closed:
            side.add_to_hand(piece.card)
            duel.pass_unseen(side, PRAYERS + piece.id, HANDS + side.seat, [piece.card])
        else:
            duel.put_in_hand(side, piece.card)
        duel.tell_of("return", piece)


class Give(CardEffect):
    """H9: the boost lasts until Refresh."""

    rows: ClassVar[Rows] = FIGHTERS
    sentences: ClassVar[dict[str, str]] = {"boost": "{Piece} got {boost} for this spiral."}

    def __init__(self, cards: Selector, boost: Boost) -> None:
        super().__init__(cards)
        self.boost = boost

    def act_on(self, duel: Duel, piece: Piece) -> None:
        boost = self.boost
        piece.power_boost += boost.power
        piece.health_boost += boost.health
        piece.granted |= boost.skills
        if duel.log is not None:
            skills = [SKILL_NAMES[skill] for skill in each(boost.skills)]
            given = {"power": boost.power, "health": boost.health, "skills": skills}
            duel.log.tell(EVERYONE, {"type": "boost", **duel.described(piece), **given})


class Deplete(CardEffect):
    rows: ClassVar[Rows] = CAN_BE_DEPLETED
    sentences: ClassVar[dict[str, str]] = {"deplete:effect": "{Piece} was depleted."}

    def act_on(self, duel: Duel, piece: Piece) -> None:
        if not piece.depleted:
            piece.depleted = True
            duel.tell_of("deplete", piece, why="effect")


class Prompt(CardEffect):
    """S8: a poisoned card cannot become prompt."""

    rows: ClassVar[Rows] = CAN_BE_DEPLETED
    sentences: ClassVar[dict[str, str]] = {"prompt": "{Piece} became prompt."}

    def act_on(self, duel: Duel, piece: Piece) -> None:
        if piece.depleted and not piece.poisoned:
            piece.depleted = False
            duel.tell_of("prompt", piece)


class Poison(CardEffect):
    rows: ClassVar[Rows] = CAN_BE_DEPLETED

    def act_on(self, duel: Duel, piece: Piece) -> None:
        duel.poison(piece)


# Verbs that act on players, and on their hands and cenotaphs


class AmountEffect(Effect):
    def __init__(self, amount: i64) -> None:
        self.amount = amount


class DamagePlayers(AmountEffect):
    def __init__(self, amount: i64, players: Players) -> None:
        super().__init__(amount)
        self.players = players

    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        for player in self.players.sides(duel, side):
            duel.change_life(player, -self.amount, "effect")


class GainLife(AmountEffect):
    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        duel.change_life(side, self.amount, "effect")


class DrawCards(AmountEffect):
    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        duel.draw(side, self.amount)


class DiscardCards(AmountEffect):
    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        duel.next(Discard(side.seat, self.amount))


class EnemyDiscards(AmountEffect):
    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        duel.next(Discard(1 - side.seat, self.amount))


class MakeBlessings(AmountEffect):
    def __init__(self, amount: i64, kind: i64) -> None:
        super().__init__(amount)
        self.kind = kind

    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        bless(duel, side, self.kind, self.amount)


class Recover(Effect):
    sentences: ClassVar[dict[str, str]] = {"recover": "{Who} recovered {card} from the cenotaph."}

    def __init__(self, choice: CenotaphChoice) -> None:
        self.choice = choice

    def resolve(self, duel: Duel, side: Side, activation: i64) -> None:
        card = cenotaph_card_in(activation)
        if card in side.cenotaph:
            side.cenotaph = remove(side.cenotaph, card)
            duel.put_in_hand(side, card)
            duel.tell_card("recover", side.seat, card)


def _verbs_below(base: type[Effect]) -> dict[str, type[Effect]]:
    verbs = {re.sub(r"\B(?=[A-Z])", "_", base.__name__).lower(): base}
    for subclass in base.__subclasses__():
        verbs.update(_verbs_below(subclass))
    return verbs


VERBS: Final = _verbs_below(Effect)  # type: ignore[type-abstract]
"""Each class above, by the name that the grammar would give it."""
LOG_SENTENCES: Final = {key: words for verb in VERBS.values() for key, words in verb.sentences.items()}
