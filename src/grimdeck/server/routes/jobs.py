"""Waiting for a worker's job on behalf of a request."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from fastapi import Request

from grimdeck.server.errors import UnavailableError

T = TypeVar("T")


async def while_connected(request: Request, job: Awaitable[T]) -> T:
    """Cancels the job if its client leaves, or people who ask again would wait behind their own old jobs."""

    async def disconnection() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    result, left = asyncio.ensure_future(job), asyncio.create_task(disconnection())
    try:
        await asyncio.wait([result, left], return_when=asyncio.FIRST_COMPLETED)
        if not result.done():
            raise UnavailableError("The connection was closed.")
        return result.result()
    finally:
        result.cancel()
        left.cancel()
