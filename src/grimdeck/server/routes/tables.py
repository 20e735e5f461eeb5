"""Opening a table, sitting down and playing."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from grimdeck.match.catalogue import find_game
from grimdeck.server import limits
from grimdeck.server.answers import SeatToken, Sheet, Stored, TableId, TableState
from grimdeck.server.errors import TokenError
from grimdeck.server.routes.bodies import Join, Move, NewTable, Rematch
from grimdeck.server.routes.cards import sheet_answer
from grimdeck.server.routes.problems import problems
from grimdeck.server.routes.reading import GuardedRoute, RowsRoute, check_size
from grimdeck.server.tables.hall import Hall
from grimdeck.server.tables.seating import find_bearer
from grimdeck.server.tables.table import Table

router = APIRouter(
    prefix="/api/tables", tags=["tables"], route_class=GuardedRoute, responses=problems(422, 503)
)
bearer = HTTPBearer(auto_error=False, description="The token that was given for a seat.")

NO_TOKEN = 'Send your seat\'s token as "Authorization: Bearer TOKEN".'


async def the_hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(the_hall)]


async def the_table(hall: TheHall, table_id: Annotated[str, Path(alias="id")]) -> Table:
    return await hall.find(table_id)


TheTable = Annotated[Table, Depends(the_table)]


async def the_viewer(
    request: Request, table: TheTable, given: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
) -> int | None:
    if given is not None:
        return find_bearer(table.seats, given.credentials)
    if "authorization" in request.headers:
        raise TokenError(NO_TOKEN)
    return None


TheViewer = Annotated[int | None, Depends(the_viewer)]


async def the_seat(viewer: TheViewer) -> int:
    if viewer is None:
        raise TokenError(NO_TOKEN)
    return viewer


async def open_table(body: NewTable, hall: TheHall, request: Request) -> TableId:
    """Open a table. Each seat is `human` or `bot:NAME`."""
    if find_game(body.game).workshop is None:
        check_size(len(await request.body()), limits.MAX_BODY_BYTES)
    table = await hall.open_table(body.game, body.seats, body.options or {})
    return TableId(id=table.id)


router.add_api_route(
    "", open_table, methods=["POST"], responses=problems(413), route_class_override=RowsRoute
)


@router.post("/{id}/seats/{seat}", responses=problems(404, 409, 413))
async def take_seat(seat: int, body: Join, table: TheTable) -> SeatToken:
    """Take an open seat, perhaps with a deck of your own. Play starts when every seat is filled."""
    return SeatToken(token=await table.join(seat, body.name, body.deck))


@router.get("/{id}/cards", response_model=Sheet, responses=problems(404))
async def read_table_sheet(table: TheTable) -> Response:
    """The host's whole sheet, from which a seat's deck must be built."""
    return sheet_answer(await table.whole_sheet())


# The empty requirement tells OpenAPI that the token may be left out.
@router.get("/{id}", responses=problems(401, 404), openapi_extra={"security": [{}]})
async def read_table(
    table: TheTable,
    viewer: TheViewer,
    since: Annotated[int, Query(ge=0, le=limits.MAX_CURSOR, description="The first event to send.")] = 0,
) -> TableState:
    """The table as the token's seat sees it, or with no token as a spectator does."""
    return table.state(viewer, since)


@router.post("/{id}/moves", responses=problems(401, 404, 409, 413))
async def play_move(body: Move, table: TheTable, seat: Annotated[int, Depends(the_seat)]) -> Stored:
    """Play a move. The same move and ticket again is answered alike and plays nothing."""
    await table.play(seat, body.move, body.ticket)
    return Stored(ok=True)


@router.get("/{id}/record", responses=problems(404, 409))
async def read_record(table: TheTable) -> dict[str, Any]:
    """The record of a finished game."""
    return table.finished_record()


@router.post("/{id}/rematch", responses=problems(401, 404, 409, 413), dependencies=[Depends(the_seat)])
async def open_rematch(body: Rematch, hall: TheHall, table: TheTable) -> TableId:
    """Open a table like this finished one. A table has one rematch, so later calls give the same id."""
    rematch = await hall.open_rematch(table, body.same_deal)
    return TableId(id=rematch.id)
