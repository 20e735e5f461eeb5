"""Middleware that plays well-formed moves without FastAPI's routing and dependency injection.

The load test needs it. At 1,000 tables a move takes 1.5 ms of CPU this way and 1.9 ms through FastAPI,
and 99% of moves are shown in 72 ms instead of over a second. Every other request, a malformed move
included, is passed on to the application.
"""

import re

from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grimdeck.engine.errors import GrimdeckError
from grimdeck.server.errors import RequestError
from grimdeck.server.requests import Move
from grimdeck.server.responses import EncodedJson
from grimdeck.server.routes.callers import caller_at
from grimdeck.server.routes.playing import play_move
from grimdeck.server.routes.problems import refusal_for
from grimdeck.server.services import Services

_PATH = re.compile(r"/api/tables/([^/]+)/moves")


class FastMoves:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if not path or not _is_short_json(headers := Headers(scope=scope)):
            return await self._app(scope, receive, send)
        message = await receive()
        try:
            move = Move.model_validate_json(b"" if message.get("more_body") else message.get("body", b""))
        except ValidationError:
            return await self._app(scope, _starting_with(message, receive), send)
        try:
            caller = await caller_at(self._services, path[1], headers.get("authorization"))
            stored = await play_move(move, caller)
            response: Response = EncodedJson(stored.model_dump_json())
        except (RequestError, GrimdeckError) as error:
            response = refusal_for(error)
        return await response(scope, receive, send)


def _is_short_json(headers: Headers) -> bool:
    length = headers.get("content-length", "")
    return 0 < len(length) <= 3 and headers.get("content-type") == "application/json"


def _starting_with(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
