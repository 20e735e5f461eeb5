"""Hints at a table, and reviews of records."""

import secrets

from fastapi import APIRouter, Request

from grimdeck.server.errors import ConflictError, ForbiddenError
from grimdeck.server.jobs.coaching import hint_for, review_page
from grimdeck.server.requests import ReviewRequest
from grimdeck.server.responses import Hint, ReviewPage
from grimdeck.server.routes.body_limits import RecordRoute
from grimdeck.server.routes.callers import CurrentCaller, services_of, table_router
from grimdeck.server.routes.problems import problems

at_a_table = table_router(401, 403, 409, 429)
router = APIRouter(
    prefix="/api", tags=["replays"], route_class=RecordRoute, responses=problems(413, 422, 503)
)


@at_a_table.post("/hint")
async def give_hint(caller: CurrentCaller) -> Hint:
    """The best few answers to your present question, from your seat's knowledge alone."""
    seat, play = caller.seat(), caller.table.play
    if not caller.table.allows_hints:
        raise ForbiddenError("This table has several people, and was set up without hints.")
    if seat not in play.asked():
        raise ConflictError("You are not being asked anything just now.")
    caller.services.actions.spend((caller.table.id, caller.token_hash))
    ticket = play.tickets.current(seat)
    moves = await caller.services.hints.run(hint_for, play.record(), seat, secrets.randbits(63))
    return Hint(ticket=ticket, moves=moves)


@router.post("/reviews")
async def review_record(body: ReviewRequest, request: Request) -> ReviewPage:
    """Verdicts on a seat's next few decisions. Ask again, from where they end, until you have them all."""
    decisions, verdicts = await services_of(request).analyses.run(
        review_page, body.record, body.seat, body.first
    )
    return ReviewPage(decisions=decisions, verdicts=verdicts)
