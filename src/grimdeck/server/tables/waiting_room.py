"""Filling the seats. Each act is checked against the table, and gives its entries."""

from grimdeck.engine.errors import SetupError
from grimdeck.server.errors import ConflictError, ForbiddenError
from grimdeck.server.storage.journal import Entry
from grimdeck.server.tables.dealer import Dealer
from grimdeck.server.tables.seating import Seat, Visitor
from grimdeck.server.tables.table import Table


def check_free(table: Table, number: int, visitor: Visitor) -> Seat:
    """The seat, if this visitor may have it."""
    seat = table.company.seat_at(number)
    if visitor.claim == number:
        return seat
    if seat.filled or table.play.started:
        raise ConflictError(f"That seat is taken by {'a bot' if seat.bot else 'someone'}.")
    if seat.claim is not None:
        raise ConflictError(f"That seat is kept for {seat.name}.")
    if table.company.locked and visitor == Visitor():
        raise ForbiddenError("The host has locked this table.")
    return seat


async def sit(
    table: Table,
    dealer: Dealer,
    number: int,
    visitor: Visitor,
    token_hash: str,
    name: str | None,
    brought: list[str] | None,
) -> list[Entry]:
    seat = check_free(table, number, visitor)
    facts = {"name": seat.name, "token": token_hash, "deck": seat.deck, "host": seat.host}
    if table.play.started:
        return [Entry("sit", number, facts | {"why": "reissued"})]
    if name is None and seat.name is None:
        raise SetupError('The request needs "name".')
    deck = _deck_for(table, seat, brought)
    # Only the host's own token passes the host's powers on: a seat's could make a second host.
    host = seat.host or visitor == Visitor(hosting=True)
    entry = Entry("sit", number, facts | {"name": name or seat.name, "deck": deck, "host": host})
    return [entry, *await _start(table, dealer, number, deck)]


async def seat_bot(table: Table, dealer: Dealer, number: int, bot: str) -> list[Entry]:
    seat = check_free(table, number, Visitor(hosting=True))
    if _lacks_a_deck(table, seat):
        raise ConflictError("That seat has no deck, and a bot cannot bring one.")
    return [Entry("bot", number, {"bot": bot}), *await _start(table, dealer, number, seat.deck)]


def change_seat(table: Table, number: int, to: int) -> list[Entry]:
    """A person takes their deck along."""
    if to == number:
        return []
    if table.play.started:
        raise ConflictError("Seats cannot be changed once the game has started.")
    check_free(table, to, Visitor(number))
    if table.same_deal and table.sheet:
        raise ConflictError("This table repeats a deal, so each deck stays in its seat.")
    return [Entry("change-seat", number, {"to": to})]


def decline(table: Table, visitor: Visitor) -> list[Entry]:
    return [] if visitor.claim is None else [Entry("open", visitor.claim, {"why": "left"})]


async def _start(table: Table, dealer: Dealer, number: int, deck: list[str] | None) -> list[Entry]:
    """The deal, if this seat is the last to be filled."""
    if not all(seat.filled for other, seat in enumerate(table.seats) if other != number):
        return []
    header = table.play.header
    if table.sheet and header["position"] is None:
        decks = [deck if other == number else seat.deck for other, seat in enumerate(table.seats)]
        header = await dealer.deal(header, table.sheet, decks)
    return [Entry("start", None, {} if header is table.play.header else {"header": header})]


def _deck_for(table: Table, seat: Seat, brought: list[str] | None) -> list[str] | None:
    if brought is None and _lacks_a_deck(table, seat):
        raise SetupError(
            "The host gave this seat no deck, so bring one that is built from the table's sheet."
        )
    if brought is None or brought == seat.deck:
        return seat.deck
    if table.same_deal:
        raise SetupError("This table repeats a deal, so each seat keeps the deck that it had.")
    return brought


def _lacks_a_deck(table: Table, seat: Seat) -> bool:
    return seat.deck is None and table.sheet is not None and table.play.header["position"] is None
