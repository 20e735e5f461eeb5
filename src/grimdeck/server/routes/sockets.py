"""The WebSocket that follows a table."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from grimdeck.server import limits
from grimdeck.server.errors import RequestError, UnavailableError
from grimdeck.server.routes.bodies import Hello
from grimdeck.server.tables.hall import Hall
from grimdeck.server.tables.seating import find_bearer
from grimdeck.server.tables.watchers import Watcher

router = APIRouter()

TRY_AGAIN_LATER = 1013
CLOSE_SECONDS = 1.0


class HelloError(RequestError):
    status = 400


@router.websocket("/api/tables/{table_id}/socket")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            hello = await _read_hello(socket)
            table = await hall.find(table_id)
            viewer = None if hello.token is None else find_bearer(table.seats, hello.token)
            with table.watchers.watching(viewer, hello.since) as watcher:
                await _relay(socket, watcher)
        except RequestError as error:
            code = TRY_AGAIN_LATER if isinstance(error, UnavailableError) else 4000 + error.status
            # A client that has stopped reading takes no farewell either, and one that has gone needs none.
            with suppress(TimeoutError, RuntimeError):
                await asyncio.wait_for(socket.close(code, str(error)), CLOSE_SECONDS)


async def _read_hello(socket: WebSocket) -> Hello:
    """The token comes in a message because a URL would end up in logs."""
    try:
        message = await asyncio.wait_for(socket.receive(), limits.HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError) as error:
        raise HelloError('First send {"token": TOKEN or null, "since": NUMBER}.') from error


async def _relay(socket: WebSocket, watcher: Watcher) -> None:
    """Pass the watcher's messages on until the client leaves or falls too far behind."""

    async def write() -> None:
        while True:
            await socket.send_text(await watcher.messages.get())

    async def read() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    tasks = [asyncio.create_task(work) for work in (write(), read(), watcher.left_behind.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    if watcher.left_behind.is_set():
        raise UnavailableError("This socket fell too far behind. Connect again.")
