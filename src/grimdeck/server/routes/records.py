"""Replays and reviews of a game's record."""

from fastapi import APIRouter, Request, Response

from grimdeck.server import limits
from grimdeck.server.jobs.coaching import review_page
from grimdeck.server.jobs.replays import build_replay
from grimdeck.server.requests import ReplayRequest, ReviewRequest
from grimdeck.server.responses import EncodedJson, Replay, ReviewPage
from grimdeck.server.routes.body_limits import limited_route
from grimdeck.server.routes.callers import services_of
from grimdeck.server.routes.jobs import while_connected
from grimdeck.server.routes.problems import problems

router = APIRouter(
    prefix="/api",
    tags=["replays"],
    route_class=limited_route(limits.MAX_REPLAY_BYTES),
    responses=problems(413, 422, 503),
)


@router.post("/replays", response_model=Replay)
async def replay_record(body: ReplayRequest, request: Request) -> Response:
    """A record's first scene and its changes, as a seat or a spectator saw it, or with all cards shown."""
    job = services_of(request).replays.run(
        build_replay, body.record, body.viewer, body.names, body.description
    )
    return EncodedJson(await while_connected(request, job))


@router.post("/reviews")
async def review_record(body: ReviewRequest, request: Request) -> ReviewPage:
    """Verdicts on a seat's next few decisions. Ask again, from where they end, until you have them all."""
    job = services_of(request).analyses.run(review_page, body.record, body.seat, body.first)
    decisions, verdicts = await while_connected(request, job)
    return ReviewPage(decisions=decisions, verdicts=verdicts)
