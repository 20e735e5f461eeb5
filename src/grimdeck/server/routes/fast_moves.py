"""A short way in for well-formed moves. FastAPI's routing and dependencies cost more than the move itself.

It answers as the route in `playing.py` does, and passes on every other request, malformed moves too.
"""

import re

from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grimdeck.engine.errors import GrimdeckError
from grimdeck.server.errors import RequestError
from grimdeck.server.requests import Move
from grimdeck.server.routes.callers import STORED, caller_at
from grimdeck.server.routes.headers import RAW_HEADERS
from grimdeck.server.routes.playing import play_move
from grimdeck.server.routes.problems import refusal_for
from grimdeck.server.services import Services

_PATH = re.compile(r"/api/tables/([^/]+)/moves")
_SHORT = re.compile(r"[0-9]{1,3}")
_BODY = STORED.model_dump_json().encode()
_HEADERS = [(b"content-length", b"%d" % len(_BODY)), (b"content-type", b"application/json"), *RAW_HEADERS]


class FastMoves:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        headers = Headers(scope=scope) if path else Headers()
        if not path or not _is_short_json(headers):
            return await self._app(scope, receive, send)
        message = await receive()
        if (move := _move_in(message)) is None:
            return await self._app(scope, _starting_with(message, receive), send)
        try:
            await play_move(move, await caller_at(self._services, path[1], headers.get("authorization")))
        except (RequestError, GrimdeckError) as error:
            refusal = refusal_for(error)
            refusal.raw_headers += RAW_HEADERS
            return await refusal(scope, receive, send)
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        return await send({"type": "http.response.body", "body": _BODY})


def _is_short_json(headers: Headers) -> bool:
    short = _SHORT.fullmatch(headers.get("content-length", ""))
    return short is not None and headers.get("content-type") == "application/json"


def _move_in(message: Message) -> Move | None:
    try:
        return None if message.get("more_body") else Move.model_validate_json(message.get("body", b""))
    except ValidationError:
        return None


def _starting_with(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
