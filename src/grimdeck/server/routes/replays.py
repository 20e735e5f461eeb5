"""Turning a record into a replay."""

from fastapi import APIRouter, Request, Response

from grimdeck.server.jobs.replays import build_replay
from grimdeck.server.requests import ReplayRequest
from grimdeck.server.responses import Replay
from grimdeck.server.routes.body_limits import RecordRoute
from grimdeck.server.routes.callers import services_of
from grimdeck.server.routes.problems import problems

router = APIRouter(prefix="/api/replays", tags=["replays"], route_class=RecordRoute)


@router.post("", response_model=Replay, responses=problems(413, 422, 503))
async def replay_record(body: ReplayRequest, request: Request) -> Response:
    """A record's first scene and its changes, as a seat or a spectator saw it, or with all cards shown."""
    told = await services_of(request).replays.run(build_replay, body.record, body.viewer, body.names)
    return Response(told, media_type="application/json")
