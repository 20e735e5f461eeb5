"""What the host may do. Each act is checked against the table, and gives its entries."""

from grimdeck.server.errors import ConflictError
from grimdeck.server.storage.journal import Entry
from grimdeck.server.tables.seating import Seat
from grimdeck.server.tables.table import Table
from grimdeck.server.tables.waiting_room import vacate


def lock(table: Table, locked: bool) -> list[Entry]:
    return [Entry("lock", None, _switched(locked))] * (locked != table.company.locked)


def mute(table: Table, number: int, muted: bool) -> list[Entry]:
    seat = _a_persons(table, number)
    return [Entry("mute", number, _switched(muted))] * (muted != seat.muted)


def remove(table: Table, number: int) -> list[Entry]:
    if not table.play.started:
        return [vacate(table, number, why="removed", by="host")] if table.company.seat_at(number).name else []
    seat = _a_persons(table, number)
    if seat.cover == "removed" and seat.claim is None:
        return []
    return [Entry("cover", number, {"why": "removed", "by": "host"})]


def reissue(table: Table, number: int, claim_hash: str) -> list[Entry]:
    _a_persons(table, number)
    if table.play.referee.has_conceded(number):
        raise ConflictError("That seat has conceded, so a bot plays it to the end.")
    return [Entry("reissue", number, {"claim": claim_hash, "by": "host"})]


def _switched(on: bool) -> dict[str, str]:
    return {"why": "on" if on else "off", "by": "host"}


def _a_persons(table: Table, number: int) -> Seat:
    seat = table.company.seat_at(number)
    if table.company.rematch is not None:
        raise ConflictError("The company has moved on to the rematch, so do that there.")
    if seat.bot is not None or seat.name is None:
        raise ConflictError("No person has that seat.")
    return seat
