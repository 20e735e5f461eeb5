"""Hints at a table, reviews of records, and playing on from a moment of one."""

import secrets

from fastapi import APIRouter, Request

from grimdeck.engine.reading import keyed
from grimdeck.match.catalogue import find_game
from grimdeck.server.answers import Hint, ReviewPage, WhatIf
from grimdeck.server.errors import ConflictError, ForbiddenError
from grimdeck.server.routes.bodies import ReviewRequest, WhatIfRequest
from grimdeck.server.routes.callers import TheCaller, house_of, table_router
from grimdeck.server.routes.problems import problems
from grimdeck.server.routes.reading import RecordRoute
from grimdeck.server.tables.seating import Seat, new_token
from grimdeck.server.workers.coaching import advise, review_page

at_a_table = table_router(401, 403, 409, 429)
router = APIRouter(
    prefix="/api", tags=["replays"], route_class=RecordRoute, responses=problems(413, 422, 503)
)


@at_a_table.post("/hint")
async def give_hint(caller: TheCaller) -> Hint:
    """The best few answers to your present question, from your seat's knowledge alone."""
    seat, play = caller.seat(), caller.table.play
    if not caller.table.allows_hints:
        raise ForbiddenError("This table has several people, and was set up without hints.")
    if seat not in play.asked():
        raise ConflictError("You are not being asked anything just now.")
    caller.house.acts.spend((caller.table.id, caller.token_hash))
    ticket = play.tickets.present(seat)
    moves = await caller.house.coach_clerk.run(advise, play.record(), seat, secrets.randbits(63))
    return Hint.model_validate({"ticket": ticket, "moves": moves})


@router.post("/reviews")
async def review_record(body: ReviewRequest, request: Request) -> ReviewPage:
    """Verdicts on a seat's next few decisions. Ask again, from where they end, until you have them all."""
    page = await house_of(request).coach_clerk.run(review_page, body.record, body.seat, body.first)
    return ReviewPage.model_validate(page)


@router.post("/what-ifs")
async def play_on_from(body: WhatIfRequest, request: Request) -> WhatIf:
    """Open a table at a moment of a record, with you in one seat and bots in the rest."""
    house, (token, token_hash) = house_of(request), new_token()
    person = Seat(name=body.name, token=token_hash, host=True)
    game = find_game(keyed("A record", body.record, ["game"])["game"])
    house.allow_a_table(request.client, [person, Seat(bot=house.regulars.check(body.bot, game.name))])
    table_id = await house.dealer.open_what_if(body.record, body.moves, body.seat, person, body.bot)
    await house.hall.find(table_id)
    return WhatIf(id=table_id, token=token)
