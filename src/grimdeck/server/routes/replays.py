"""Turning a record into scenes."""

import logging

from fastapi import APIRouter, Request, Response

from grimdeck.server import limits
from grimdeck.server.answers import Replay
from grimdeck.server.errors import UnavailableError
from grimdeck.server.routes.bodies import ReplayRequest
from grimdeck.server.routes.problems import problems
from grimdeck.server.routes.reading import RecordRoute
from grimdeck.server.workers.pool import Pool
from grimdeck.server.workers.process import WorkerError
from grimdeck.server.workers.telling import tell

log = logging.getLogger(__name__)
router = APIRouter(prefix="/api/replays", tags=["replays"], route_class=RecordRoute)


@router.post("", response_model=Replay, responses=problems(413, 422, 503))
async def replay_record(body: ReplayRequest, request: Request) -> Response:
    """Every scene of a record, as a seat or a spectator saw it, or with all cards shown."""
    pool: Pool = request.app.state.replay_pool
    if pool.unfinished >= limits.MAX_WAITING_REPLAYS:
        raise UnavailableError("The server is busy with other replays. Try again in a moment.")
    try:
        told = await pool.run(tell, body.record, body.viewer, body.names)
    except WorkerError as error:
        log.error("A replay failed: %s", error)
        raise UnavailableError("The server could not finish this replay. Its log says why.") from error
    return Response(told, media_type="application/json")
