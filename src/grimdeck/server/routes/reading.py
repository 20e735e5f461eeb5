"""Reading a request's body: no more than a limit, and only sound JSON."""

from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json

from grimdeck.server import limits


class GuardedRequest(Request):
    limit: int

    async def stream(self) -> AsyncGenerator[bytes, None]:
        declared = self.headers.get("content-length", "")
        self._check_size(int(declared) if declared.isdecimal() else 0)
        size = 0
        async for chunk in super().stream():
            size += len(chunk)
            self._check_size(size)
            yield chunk

    async def json(self) -> Any:
        # Unlike the standard library's parser, this refuses NaN, lone surrogates and deep nesting.
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(422, f"The body is not valid JSON: {error}.") from error

    def _check_size(self, size: int) -> None:
        if size > self.limit:
            raise HTTPException(413, f"The request is larger than the limit of {self.limit // 1024} KiB.")


class GuardedRoute(APIRoute):
    limit = limits.MAX_BODY_BYTES

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            request = GuardedRequest(request.scope, request.receive)
            request.limit = self.limit
            return await handle(request)

        return guarded


class RecordRoute(GuardedRoute):
    limit = limits.MAX_REPLAY_BYTES
