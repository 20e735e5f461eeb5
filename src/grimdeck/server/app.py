"""The server's parts, put together."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

import grimdeck
from grimdeck.server import limits
from grimdeck.server.routes import cards, games, replays, sockets, tables
from grimdeck.server.routes.client import BUILT_CLIENT, Client
from grimdeck.server.routes.headers import DefaultHeaders
from grimdeck.server.routes.problems import explain_errors
from grimdeck.server.storage.database import open_database
from grimdeck.server.storage.store import Store
from grimdeck.server.tables.bots import Bots, secret_wait
from grimdeck.server.tables.dealer import Dealer, secret_seed
from grimdeck.server.tables.hall import Hall
from grimdeck.server.workers.clerk import Clerk
from grimdeck.server.workers.pool import Pool

BOT_WORKERS = min(max(os.cpu_count() or 1, 2), 8)

DESCRIPTION = """\
The browser uses the same routes that a remote bot would.

To follow a table, open a WebSocket at `/api/tables/{id}/socket` and send
`{"token": TOKEN or null, "since": NUMBER}`. It answers with a `TableState`, then sends another, holding only
the new events, after each change that the viewer can notice. It closes with 4400 for a bad first message,
4401 for a bad token, 4404 for an unknown table, and 1013 if the client should connect again later.
"""


def create_app(
    database_url: str,
    *,
    new_seed: Callable[[], int] | None = None,
    new_position: Callable[[], dict[str, Any]] | None = None,
    new_wait: Callable[[], float] = secret_wait,
    client: Path = BUILT_CLIENT,
) -> FastAPI:
    """The whole server, or ServeError if the database cannot be used.

    `new_seed` and `new_position` let a test choose the deal of each new table, which no route can.
    `new_wait` gives the seconds that a bot takes over a question at which its speed could tell.
    """
    store = Store(open_database(database_url))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        bot_pool = Pool(BOT_WORKERS)
        replay_clerk = Clerk("replay", 1, limits.MAX_WAITING_REPLAYS)
        # Two, so that one long sheet does not hold up every new table.
        card_clerk = Clerk("card check", 2, limits.MAX_WAITING_CHECKS)
        bots = Bots(bot_pool, new_wait)
        hall = Hall(store, bots, Dealer(store, card_clerk, new_seed or secret_seed, new_position))
        app.state.hall, app.state.replay_clerk, app.state.card_clerk = hall, replay_clerk, card_clerk
        tidying = asyncio.create_task(hall.keep_tidy())
        try:
            yield
        finally:
            tidying.cancel()
            await bots.close()
            bot_pool.close()
            replay_clerk.close()
            card_clerk.close()
            store.close()

    app = create_api(lifespan)
    app.router.default = Client(client)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(DefaultHeaders)
    return app


def create_api(lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="grimdeck",
        version=grimdeck.__version__,
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # Both of FastAPI's pages load scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for module in (games, cards, tables, replays, sockets):
        app.include_router(module.router)
    explain_errors(app)
    return app
