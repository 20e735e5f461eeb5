"""Who is calling, and at which table."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPBearer

from grimdeck.server import limits
from grimdeck.server.answers import Stored
from grimdeck.server.errors import ForbiddenError, TokenError, TooManyError
from grimdeck.server.house import House
from grimdeck.server.routes.problems import problems
from grimdeck.server.routes.reading import GuardedRoute
from grimdeck.server.storage.journal import Entry
from grimdeck.server.tables.seating import Visitor, hash_of
from grimdeck.server.tables.table import Decision, Table

NO_TOKEN = 'Send your token as "Authorization: Bearer TOKEN".'
STORED = Stored(ok=True)

_TABLE_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}
AT_A_TABLE: dict[str, Any] = {"parameters": [_TABLE_ID]}
"""A route's `openapi_extra`."""
TOKEN_OPTIONAL: dict[str, Any] = AT_A_TABLE | {"security": [{}]}


def table_router(*statuses: int) -> APIRouter:
    responses = problems(404, 422, 503, *statuses)
    return APIRouter(
        prefix="/api/tables/{id}", tags=["tables"], route_class=GuardedRoute, responses=responses
    )


def house_of(request: Request) -> House:
    house: House = request.app.state.house
    return house


@dataclass
class Caller:
    """Each act checks the token again in the table's turn, since it may have been revoked meanwhile."""

    house: House
    table: Table
    token_hash: str | None

    def visitor(self) -> Visitor:
        return self.table.admit(self.token_hash)

    def seat(self) -> int:
        if self.token_hash is None:
            raise TokenError(NO_TOKEN)
        if (seat := self.visitor().seat) is None:
            raise TokenError("That token belongs to no seat at this table.")
        return seat

    def check_host(self) -> None:
        if self.token_hash is None:
            raise TokenError(NO_TOKEN)
        if not self.visitor().hosting:
            raise ForbiddenError("Only the host may do that.")

    def ration(self, needed: bool = False) -> None:
        """`needed` marks an act without which a game might never end."""
        self.house.acts.spend((self.table.id, self.token_hash))
        if not needed and len(self.table.company.talk) >= limits.MAX_TALK_LINES:
            raise TooManyError("This table has had all the chat and changes that it can hold.")

    async def as_player(self, act: Callable[[Table, int], Sequence[Entry]], needed: bool = False) -> Stored:
        self.seat()
        self.ration(needed)
        await self.table.change(lambda: act(self.table, self.seat()))
        return STORED

    async def as_host(self, act: Decision) -> Stored:
        def checked() -> Sequence[Entry] | Awaitable[Sequence[Entry]]:
            self.check_host()
            return act()

        self.check_host()
        self.ration()
        await self.table.change(checked)
        return STORED


class FindCaller(HTTPBearer):
    """One dependency for the table and the token, since every move pays for each dependency."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        house, token_hash = house_of(request), None
        table = await house.hall.find(request.path_params["id"])
        if (header := request.headers.get("authorization")) is not None:
            scheme, _, token = header.partition(" ")
            # A header that holds no token is a wrong token, and never falls back to a spectator's view.
            token_hash = hash_of(token.strip() if scheme.lower() == "bearer" else "")
            if (bearer := table.company.bearer_of(token_hash)) and bearer.seat is not None:
                table.presence.note_request(bearer.seat)
        return Caller(house, table, token_hash)


_find_caller = FindCaller(
    scheme_name="HTTPBearer", description="A seat's token, the host's, or a claim token."
)
TheCaller = Annotated[Caller, Depends(_find_caller)]
