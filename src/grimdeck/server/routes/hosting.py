"""What the host's token allows."""

from grimdeck.server.answers import SeatToken, Stored
from grimdeck.server.routes.bodies import Bot, Lock, Mute
from grimdeck.server.routes.callers import STORED, TheCaller, table_router
from grimdeck.server.tables import hosting, waiting_room
from grimdeck.server.tables.seating import Seat, new_token

router = table_router(401, 403, 409, 413, 429)


@router.post("/lock")
async def lock(body: Lock, caller: TheCaller) -> Stored:
    """Shut out everyone who has no token, until the game is over."""
    return await caller.as_host(lambda: hosting.lock(caller.table, body.locked))


@router.post("/seats/{seat}/bot")
async def seat_a_bot(seat: int, body: Bot, caller: TheCaller) -> Stored:
    """Fill a seat that is open, or kept for someone absent. At a rematch with no host, any player may."""
    house, table = caller.house, caller.table
    others = [other for number, other in enumerate(table.seats) if number != seat]
    house.hall.check_room_for([*others, Seat(bot=body.bot)])
    caller.check_host(table.company.may_seat_bots)
    bot = house.regulars.check(body.bot, table.play.game.name)
    return await caller.as_host(
        lambda: waiting_room.seat_bot(table, house.dealer, seat, bot, caller.visitor()),
        table.company.may_seat_bots,
    )


@router.post("/seats/{seat}/mute")
async def mute(seat: int, body: Mute, caller: TheCaller) -> Stored:
    """Stop a person's chat, or allow it again."""
    return await caller.as_host(lambda: hosting.mute(caller.table, seat, body.muted))


@router.post("/seats/{seat}/remove")
async def remove(seat: int, caller: TheCaller) -> Stored:
    """Before the start, open the seat. After it, revoke its token and have a bot play it."""
    return await caller.as_host(lambda: hosting.remove(caller.table, seat))


@router.post("/seats/{seat}/reissue")
async def reissue(seat: int, caller: TheCaller) -> SeatToken:
    """Revoke a person's token, in sight of all, and give a claim token for their seat."""
    claim, claim_hash = new_token()
    await caller.as_host(lambda: hosting.reissue(caller.table, seat, claim_hash))
    return SeatToken(token=claim)


@router.delete("")
async def delete_table(caller: TheCaller) -> Stored:
    """Delete the table, with its game and its chat."""
    caller.check_host()
    await caller.house.hall.delete(caller.table)
    return STORED
