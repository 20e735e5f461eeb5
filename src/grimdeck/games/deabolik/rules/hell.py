"""The state of a game of Deabolik, and the small acts that every rule is made of."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.bits import bit, cell, with_cell
from grimdeck.engine.chance import Chance
from grimdeck.engine.clues import OPEN, Holds, Lacks, Moved
from grimdeck.engine.flow import Flow
from grimdeck.engine.log import Json, Log
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.games.deabolik.rules.cards import (
    CARD_NAMES,
    EVENT_NAMES,
    FIRST_OATH,
    names_in,
    unique_of,
    whole_hand,
)
from grimdeck.games.deabolik.rules.constants import CHOOSING, NONE, OVER
from grimdeck.games.deabolik.rules.definition import Unique
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import HORDES, NUMBERS, UNIQUES, holds, one, spread
from grimdeck.games.deabolik.rules.offer import Offer
from grimdeck.games.deabolik.rules.scoring import overlord_among, score_of, winners_among
from grimdeck.games.deabolik.rules.settings import Rules
from grimdeck.games.deabolik.rules.spelling import SPELLINGS, parse
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS
from grimdeck.games.deabolik.rules.year_events import NO_EVENT
from grimdeck.games.deabolik.rules.zones import ANY_HAND_CARD, ANY_HORDE, HORDE_DECK, IN_PASSING


@final
class LastingMark:
    """What a card has left on a Devil for the rest of the Year. It names another seat."""

    def __init__(self, card: Unique, seat: i64, other: i64) -> None:
        self.card = card
        self.seat = seat
        self.other = other


NO_MARKS: Final[list[LastingMark]] = []
_NO_SEATS: Final[list[int]] = []


@final
class Hell(Flow):
    """A game of Deabolik. Decks are lists whose last card is the top."""

    def __init__(self, rules: Rules, devils: vec[Devil], chance: Chance) -> None:
        super().__init__(len(devils), chance)
        self.rules = rules
        self.devils = devils
        # These two are replaced, never changed, so clones share them.
        self.order = _NO_SEATS
        self.marks = NO_MARKS
        self.unchosen: i64 = 0
        self.year: i64 = 1
        self.phase: i64 = CHOOSING
        self.round: i64 = 0
        self.turn: i64 = NONE
        self.event = NO_EVENT
        self.event_deck: list[int] = []
        self.foreseen: i64 = 0  # The seats that have seen the top Year Event.
        self.horde_deck: list[int] = []
        self.unique_deck: list[int] = []
        self.discards: i64 = 0  # Both piles.
        self.available: i64 = 0
        self.upcoming: list[int] = []
        self.loot: i64 = 0
        self.loot_soul = False
        self.bid: i64 = 0
        self.bidder: i64 = NONE  # After the auction, whom Leviathan serves.
        self.offers_left: i64 = 0
        self.offer: Offer | None = None
        self.spurned = vec[Offer]()  # Sent and not accepted. Each sender remembers its own.

    def clone(self) -> "Hell":
        twin = Hell(self.rules, vec[Devil]([devil.clone() for devil in self.devils]), self.chance.clone())
        twin.agenda, twin.asked = self.agenda[:], self.asked
        twin.order, twin.unchosen, twin.year, twin.phase = self.order, self.unchosen, self.year, self.phase
        twin.round, twin.turn, twin.marks = self.round, self.turn, self.marks
        twin.event, twin.event_deck, twin.foreseen = self.event, self.event_deck.copy(), self.foreseen
        twin.horde_deck, twin.unique_deck = self.horde_deck.copy(), self.unique_deck.copy()
        twin.discards, twin.available, twin.upcoming = self.discards, self.available, self.upcoming.copy()
        twin.loot, twin.loot_soul, twin.bid, twin.bidder = self.loot, self.loot_soul, self.bid, self.bidder
        twin.offers_left, twin.spurned = self.offers_left, self.spurned[:]
        twin.offer = None if self.offer is None else self.offer.clone()
        twin.inherit_from(self)
        return twin

    def hidden_parts(self) -> list[Any]:
        hands = [(devil.hand, devil.oaths) for devil in self.devils]
        return [self.asked, self.event_deck, self.horde_deck, self.unique_deck, hands, list(self.spurned)]

    def restore_hidden_parts(self, parts: list[Any]) -> None:
        self.asked, self.event_deck, self.horde_deck, self.unique_deck, hands, spurned = parts
        self.spurned = vec[Offer]()
        for devil in self.devils:
            devil.hand, devil.oaths = hands[devil.seat]
            devil.spurned = 0
        for offer in spurned:
            self.spurn(offer)

    def spelling_of(self, action: i64) -> str | None:
        return SPELLINGS.get(action)

    def action_of(self, text: str) -> int:
        return parse(text)

    def scores(self) -> list[float]:
        if self.phase != OVER:
            return [0.0] * self.players
        return [float(score_of(devil, self.devils, self.rules)) for devil in self.devils]

    def winners(self) -> list[int]:
        if self.phase != OVER:
            return []
        winners, _ = winners_among(self.devils, overlord_among(self.devils), self.rules)
        return [devil.seat for devil in winners]

    # Python calls a compiled method by its quick path only if the object's own class defines it.

    def to_move(self) -> i64:
        return super().to_move()

    def actions(self, seat: i64) -> list[int]:
        return super().actions(seat)

    def apply(self, seat: i64, action: i64) -> None:
        super().apply(seat, action)

    # Who and what

    def everyone(self) -> i64:
        return bit(self.players) - 1

    def is_last_round(self) -> bool:
        """D11: the round of Action in which Devils trade."""
        return self.round == self.rules.action_rounds

    def years_left(self) -> i64:
        """After this one."""
        return self.rules.years - self.year

    def card_name(self, card: i64) -> str:
        return CARD_NAMES[card]

    def in_order(self) -> list[Devil]:
        return [self.devils[seat] for seat in self.order]

    def holder_of(self, card: i64) -> Devil | None:
        """The Devil on whose table a Unique lies."""
        for devil in self.devils:
            if devil.has(card):
                return devil
        return None

    def uniques_in_hands(self) -> i64:
        """Public, since Uniques enter and leave hands openly (D13)."""
        held: i64 = 0
        for devil in self.devils:
            held |= devil.hand & UNIQUES
        return held

    def uniques_of_rivals(self, devil: Devil) -> i64:
        """Those in any hand but this Devil's."""
        return self.uniques_in_hands() & ~devil.hand

    def tell(
        self,
        what: str,
        seat: i64 = NONE,
        card: i64 = NONE,
        target: i64 = NONE,
        amount: i64 = 0,
        why: str = "",
    ) -> None:
        """Log an event that everyone sees."""
        if log := self.event_log():
            log.tell(EVERYONE, _event(what, seat, card, target, amount, why))

    def whisper(self, seat: i64, action: i64) -> None:
        """Log a move that only its own seat sees."""
        if log := self.event_log():
            log.tell(only(seat), {"type": "secret", "seat": seat, "move": self.spell(action)})

    # Souls, Oaths and alliances

    def gain_souls(self, devil: Devil, souls: i64, why: str) -> None:
        """Y3: a debt is paid first."""
        if souls:
            devil.souls += souls
            self.tell("souls", devil.seat, amount=souls, why=why)
            repaid = min(souls, devil.debt)
            if repaid:
                devil.debt -= repaid
                devil.souls -= repaid
                self.tell("repay", devil.seat, amount=repaid)

    def pay_souls(self, devil: Devil, souls: i64, why: str) -> None:
        if souls:
            devil.souls -= souls
            self.tell("souls", devil.seat, amount=-souls, why=why)

    def hand_over_oaths(self, giver: Devil, taker: Devil, oaths: i64) -> None:
        giver.add_oaths(giver.name, -oaths)
        taker.add_oaths(giver.name, oaths)
        if self.log is not None and oaths:
            self.log.hint(EVERYONE, Moved(giver.seat, taker.seat, [FIRST_OATH + giver.name] * oaths))

    def show_oaths(self, devil: Devil, oaths: i64) -> None:
        if self.log is not None and oaths:
            self.log.hint(EVERYONE, Holds(devil.seat, [FIRST_OATH + devil.name] * oaths))

    def spurn(self, offer: Offer) -> None:
        self.spurned, sender = append(self.spurned, offer), self.devils[offer.sender]
        times = min(cell(sender.spurned, offer.partner) + 1, i64(HIGHEST))
        sender.spurned = with_cell(sender.spurned, offer.partner, times)

    def ally(self, leader: Devil, supporter: Devil) -> None:
        leader.ally, leader.leads, supporter.ally = supporter.seat, True, leader.seat
        self.tell("alliance", leader.seat, target=supporter.seat)

    # Cards

    def can_draw_horde(self) -> bool:
        return len(self.horde_deck) > 0 or self.discards & HORDES != 0

    def turn_up_horde(self) -> i64:
        """The top Horde, in sight of all, or `NONE`."""
        card = self._draw(self.horde_deck, HORDES)
        if self.log is not None and card != NONE:
            self.log.move_openly(HORDE_DECK, OPEN, card)
        return card

    def turn_up_unique(self) -> i64:
        return self._draw(self.unique_deck, UNIQUES)

    def draw_unseen(self, devil: Devil, why: str) -> None:
        card = self._draw(self.horde_deck, HORDES)
        devil.hand += one(card)
        if log := self.event_log():
            facts = {"type": "draw", "seat": devil.seat, "why": why}
            log.tell(EVERYONE, facts, only(devil.seat), {"card": CARD_NAMES[card]})
        if self.log is not None:
            self.log.pass_cards(only(devil.seat), HORDE_DECK, devil.seat, [card], ANY_HORDE)

    def _draw(self, deck: list[int], sort: i64) -> i64:
        """D4."""
        if not deck and self.discards & sort:
            cards = spread(self.discards & sort)
            deck.extend(self.chance.shuffled(cards))
            self.discards &= ~sort
            self.tell("shuffle", why="hordes" if sort == HORDES else "uniques")
            if self.log is not None and sort == HORDES:
                self.log.hint(EVERYONE, Moved(OPEN, HORDE_DECK, cards))
        return i64(deck.pop()) if deck else i64(NONE)

    def gain(self, devil: Devil, card: i64) -> None:
        """D31: in sight of all, an Artifact goes to the table and any other card to the hand."""
        if holds(ARTIFACTS, card):
            devil.table += one(card)
            return
        devil.hand += one(card)
        devil.known += one(card)
        if self.log is not None:
            self.log.move_openly(OPEN, devil.seat, card)

    def take_from_hand(self, devil: Devil, card: i64) -> None:
        """A card leaves a hand in sight of all."""
        devil.hand -= one(card)
        if holds(devil.known, card):
            devil.known -= one(card)
        if self.log is not None:
            self.log.move_openly(devil.seat, OPEN, card)

    def gain_bought(self, devil: Devil, card: i64, price: i64) -> None:
        self.gain(devil, card)
        self.tell("buy", devil.seat, card, amount=price)
        self.arrive(devil, card)

    def exchange(self, first: Devil, given: i64, second: Devil, returned: i64) -> None:
        """Two heaps of hand cards change hands at once, seen by these two alone."""
        first.swap_unseen(given, returned)
        second.swap_unseen(returned, given)
        if self.log is not None:
            parties, via = only(first.seat) | only(second.seat), IN_PASSING if returned else second.seat
            self.log.pass_cards(parties, first.seat, via, spread(given), ANY_HAND_CARD)
            if returned:
                self.log.pass_cards(parties, second.seat, first.seat, spread(returned), ANY_HAND_CARD)
                self.log.pass_cards(parties, via, second.seat, spread(given), ANY_HAND_CARD)

    def lay(self, devil: Devil, card: i64) -> None:
        self.take_from_hand(devil, card)
        devil.table += one(card)

    def clear_table(self, devil: Devil, kept: i64) -> None:
        """D32: everything goes but the Artifacts, and a heap that is kept."""
        cleared = (devil.table & ~ARTIFACTS) - kept
        devil.table -= cleared
        self.discards += cleared
        if (log := self.event_log()) and cleared:
            log.tell(EVERYONE, {"type": "clear", "seat": devil.seat, "cards": names_in(cleared)})

    def discard_tabled(self, devil: Devil, card: i64, why: str) -> None:
        devil.table -= one(card)
        self.discards += one(card)
        self.tell("discard", devil.seat, card, why=why)

    def seize(self, taker: Devil, giver: Devil, card: i64) -> None:
        """A card goes from one table to another."""
        giver.table -= one(card)
        taker.table += one(card)
        self.tell("seize", taker.seat, card, giver.seat)
        self.arrive(taker, card)

    def arrive(self, holder: Devil, card: i64) -> None:
        """Let a Unique act on coming to a table. Call this after telling how the Devil gained the card."""
        if card >= NUMBERS and holder.has(card):
            unique_of(card).arrive(self, holder)

    def foresee(self, devil: Devil) -> None:
        """A Devil sees the top Year Event, and remembers it. The longest game uses them all."""
        if self.event_deck and not self.foreseen & only(devil.seat):
            self.foreseen |= only(devil.seat)
            if log := self.event_log():
                event = EVENT_NAMES[self.event_deck[-1]]
                log.tell(only(devil.seat), {"type": "foresee", "seat": devil.seat, "event": event})

    def mark(self, card: Unique, seat: i64, other: i64) -> None:
        self.marks = [*self.marks, LastingMark(card, seat, other)]

    def marked_seat(self, card: Unique, devil: Devil) -> i64:
        """The other seat in a card's mark on a Devil, or `NONE`."""
        for mark in self.marks:
            if mark.card is card and mark.seat == devil.seat:
                return mark.other
        return NONE

    # Sampled worlds

    def fill(self, zone: i64, cards: vec[i64]) -> None:
        for card in cards:
            if zone == HORDE_DECK:
                self.horde_deck.append(card)
            elif zone < self.players and card < FIRST_OATH:
                self.devils[zone].hand += one(card)
            elif zone < self.players:
                self.devils[zone].add_oaths(card - FIRST_OATH, 1)

    def improvise(self, viewer: i64) -> bool:
        self.horde_deck = self.chance.shuffled(self.horde_deck)
        self.unique_deck = self.chance.shuffled(self.unique_deck)
        unseen = len(self.event_deck) - (1 if self.foreseen & viewer else 0)
        self.event_deck = self.chance.shuffled(self.event_deck[:unseen]) + self.event_deck[unseen:]
        return len(self.agenda) == 0 or self.agenda[-1].improvise(self, viewer)

    def show_own_secrets(self, log: Log) -> None:
        for devil in self.devils:
            log.hint(only(devil.seat), Holds(devil.seat, whole_hand(devil)))
        if self.offer is not None and self.offer.sent:
            show_offer(log, self.offer)


def show_offer(log: Log, offer: Offer) -> None:
    """D18: a sender holds the cards that it gives, and lacks the Uniques that it asks for."""
    if given := offer.gives.from_hand():
        log.hint(only(offer.partner), Holds(offer.sender, spread(given)))
    if lacked := offer.asks.from_hand() & UNIQUES:
        log.hint(only(offer.partner), Lacks(offer.sender, spread(lacked)))


def _event(what: str, seat: i64, card: i64, target: i64, amount: i64, why: str) -> Json:
    event: Json = {"type": what}
    if seat != NONE:
        event["seat"] = seat
    if card != NONE:
        event["card"] = CARD_NAMES[card]
    if target != NONE:
        event["target"] = target
    if amount:
        event["amount"] = amount
    if why:
        event["why"] = why
    return event


def empty_hell(players: int, rules: Rules, chance: Chance) -> Hell:
    return Hell(rules, vec[Devil]([Devil(seat) for seat in range(players)]), chance)
