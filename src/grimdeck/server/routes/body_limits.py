"""Limits the size of a request's body, and parses its JSON strictly."""

from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json

from grimdeck.server import limits
from grimdeck.server.errors import TooManyError


def check_size(size: int, limit: int) -> None:
    if size > limit:
        most = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise HTTPException(413, f"The request is larger than the limit of {most}.")


class LimitedRequest(Request):
    limit: int

    async def stream(self) -> AsyncGenerator[bytes, None]:
        declared = self.headers.get("content-length", "")
        check_size(int(declared) if declared.isdecimal() else 0, self.limit)
        size = 0
        async for chunk in super().stream():
            size += len(chunk)
            check_size(size, self.limit)
            yield chunk

    async def json(self) -> Any:
        body = await self.body()
        if len(body) > limits.MAX_BODY_BYTES:
            try:
                self.app.state.services.large_bodies.spend(self.client and self.client.host, len(body))
            except TooManyError as error:  # FastAPI would turn any other kind of error into a 400 here.
                raise HTTPException(error.status, str(error)) from error
            if (
                body.count(b"[") + body.count(b"{") > limits.MAX_BRACKETS
                or body.count(b",") > limits.MAX_COMMAS
            ):
                raise HTTPException(413, "The request holds more values than any sheet or record can.")
        # Unlike the standard library's parser, this refuses NaN, lone surrogates and deep nesting.
        try:
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(422, f"The body is not valid JSON: {error}.") from error


def limited_route(limit: int = limits.MAX_BODY_BYTES) -> type[APIRoute]:
    """A router's `route_class`, whose requests may hold at most `limit` bytes."""

    class LimitedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def limited(request: Request) -> Response:
                request = LimitedRequest(request.scope, request.receive)
                request.limit = limit
                return await handle(request)

            return limited

    return LimitedRoute
