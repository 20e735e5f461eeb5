"""Sealed questions and secret moves, on a game that has nothing else."""

import asyncio
from dataclasses import dataclass, field

import pytest

from grimdeck.match.scene import Scene
from grimdeck.server.storage.database import open_database
from grimdeck.server.storage.store import Store, StoredTable
from grimdeck.server.tables.bots import Bots
from grimdeck.server.tables.seating import lay_seats
from grimdeck.server.tables.table import Table
from tests.server.club import PATIENCE


@dataclass
class Auction:
    """Three seats bid at once, and each sees only its own bid."""

    bids: dict[int, str] = field(default_factory=dict)
    game: str = "auction"
    options: dict = field(default_factory=dict)

    def waiting_on(self):
        return [seat for seat in range(3) if seat not in self.bids]

    def play(self, seat, move):
        self.bids[seat] = move

    def clone(self):
        return Auction(dict(self.bids))

    def record(self):
        return {}

    def scene(self, viewer, _names, _since):
        return Scene(
            view={"bid": self.bids.get(viewer)},
            events=[],
            cursor=0,
            prompt="Bid.",
            waiting_on=[0, 1, 2],
            legal_moves=["bid 1"] if viewer in self.waiting_on() else [],
            refusals={},
            over=False,
            scores=None,
            winners=None,
        )


class Ponderers:
    """A pool whose bots answer only once all three are thinking."""

    def __init__(self):
        self.thoughts = 0
        self._all_thinking = asyncio.Barrier(3)

    async def run(self, _job, _record, seat, _bot, _seed):
        self.thoughts += 1
        await self._all_thinking.wait()
        return f"bid {seat}"


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr("grimdeck.server.tables.table.scene", Auction.scene)
    store = Store(open_database("sqlite://"))
    yield store
    store.close()


async def auction_table(store, on_change=lambda table: None):
    stored = StoredTable("auction", {}, lay_seats(["bot:easy"] * 3))
    await store.add_table(stored)
    return Table(stored, Auction(), store, on_change)


def test_bots_think_side_by_side_and_no_answer_is_spoilt_by_another(store):
    async def auction():
        pool = Ponderers()
        bots = Bots(pool)
        table = await auction_table(store, bots.wake)
        bots.wake(table)
        async with asyncio.timeout(PATIENCE):
            while table.match.waiting_on():
                await asyncio.sleep(0.001)
        assert sorted((await store.find("auction")).moves) == [(0, "bid 0"), (1, "bid 1"), (2, "bid 2")]
        assert pool.thoughts == 3

    asyncio.run(auction())


def test_a_secret_move_sends_the_others_nothing_and_leaves_their_tickets(store):
    async def auction():
        table = await auction_table(store)
        before = table.state(1)
        with table.watchers.watching(0, 0) as bidder, table.watchers.watching(1, 0) as rival:
            await table.play(0, "bid 1", table.state(0).ticket)
        assert (bidder.messages.qsize(), rival.messages.qsize()) == (2, 1)
        assert table.state(1) == before
        await table.play(1, "bid 1", before.ticket)

    asyncio.run(auction())
