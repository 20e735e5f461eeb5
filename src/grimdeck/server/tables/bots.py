"""The bots' turns, at every table."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from grimdeck import Match, suggest
from grimdeck.engine.errors import MoveError
from grimdeck.engine.log import Json
from grimdeck.server import limits
from grimdeck.server.tables.table import Table
from grimdeck.server.workers.pool import Pool
from grimdeck.server.workers.thinking import think

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 0.1
LAST_RETRY_SECONDS = 30.0


def secret_wait() -> float:
    return secrets.SystemRandom().uniform(*limits.VEILED_ANSWER_SECONDS)


def speed_could_tell(view: Json) -> bool:
    """At a veiled question or in a fight, it is a secret who holds a card that could answer."""
    return bool(view.get("veiled") or view.get("fight"))


class Bots:
    """Each asked bot has a task of its own, so the answers to a sealed question are found side by side."""

    def __init__(self, pool: Pool, new_wait: Callable[[], float] = secret_wait) -> None:
        self._pool = pool
        self._new_wait = new_wait
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        if not table.started:
            return
        for seat in table.match.waiting_on():
            bot = table.seats[seat].bot
            if bot is not None and (table.id, seat) not in self._tasks:
                self._tasks[table.id, seat] = asyncio.create_task(self._play_while_asked(table, seat, bot))

    def dismiss(self, table: Table) -> None:
        for seat in range(len(table.seats)):
            if task := self._tasks.pop((table.id, seat), None):
                task.cancel()

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play_while_asked(self, table: Table, seat: int, bot: str) -> None:
        pause = FIRST_RETRY_SECONDS
        while seat in table.match.waiting_on():
            try:
                await self._answer(table, seat, bot)
                pause = FIRST_RETRY_SECONDS
            except Exception as error:
                # A table's id is its invitation, so the log gets only enough of it to find the row.
                log.error("The bot in seat %d of table %.6s... will try again: %s", seat, table.id, error)
                await asyncio.sleep(pause)
                pause = min(2 * pause, LAST_RETRY_SECONDS)
        del self._tasks[table.id, seat]

    async def _answer(self, table: Table, seat: int, bot: str) -> None:
        asked, ticket = table.match, table.tickets.present(seat)
        if table.has_people and speed_could_tell(asked.view(None)):
            move = await self._think_behind_a_veil(asked, seat, bot)
        else:
            move = await self._think(asked, seat, bot)
        try:
            await table.play(seat, move, ticket)
        except MoveError:
            # If another seat's move took the question away, the bot simply looks again.
            if table.match is asked:
                raise

    async def _think(self, asked: Match, seat: int, bot: str) -> str:
        # A seed that came from the game's would let a bot's choices tell of the deal.
        return await self._pool.run(think, asked.record(), seat, bot, secrets.randbits(63))

    async def _think_behind_a_veil(self, asked: Match, seat: int, bot: str) -> str:
        """Takes a random time, and never longer, since a slow answer would tell who had a choice to make."""
        loop = asyncio.get_running_loop()
        due = loop.time() + self._new_wait()
        thought = asyncio.create_task(self._think(asked, seat, bot))
        try:
            hunch = await asyncio.to_thread(
                suggest, asked.clone(), seat, bot="random" if bot == "random" else "easy"
            )
            await asyncio.sleep(due - loop.time())
            if not thought.done():
                return hunch
            if error := thought.exception():
                log.error("A bot could not think, and answers by instinct: %s", error)
                return hunch
            return thought.result()
        finally:
            thought.cancel()
