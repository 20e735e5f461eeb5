"""The health check, and the server's addresses and time."""

import time

from fastapi import APIRouter, Request

from grimdeck.server.addresses import is_loopback
from grimdeck.server.responses import ServerInfo, Stored
from grimdeck.server.routes.callers import STORED, services_of
from grimdeck.server.routes.problems import problems

router = APIRouter(prefix="/api", tags=["server"])


@router.get("/health", responses=problems(503))
async def check_health(request: Request) -> Stored:
    """Whether this process can serve, and write to its database."""
    await services_of(request).store.check()
    return STORED


@router.get("/server")
def describe_server(request: Request) -> ServerInfo:
    """What a client needs for invitation links and clocks."""
    server_address = services_of(request).server_address
    if server_address.public_url:
        return ServerInfo(now=time.time(), addresses=[server_address.public_url], public=True)
    # Anyone else has an address that works already, and need not learn of the machine's other networks.
    local = request.client is not None and is_loopback(request.client.host)
    return ServerInfo(now=time.time(), addresses=server_address.addresses() if local else [], public=False)
