import re
import sys

import pytest

import grimdeck
from grimdeck.server.tables.allowed_bots import AllowedBots
from tests.server.harness import eventually, running_server

OURS = ["random", "easy", "normal", "strong"]


def finished(table):
    eventually(lambda: table.look()["over"])
    return table.get("/record").json()


def test_the_hosts_bots_are_offered_and_play(site, database, caplog):
    site.install("theirs", "bot", {"broken": "nowhere:bot", "duellist": "their_bots:Duellist"})
    with running_server(database, bots=["their_bots:first"]) as server:
        offered = {game["name"]: game["bots"] for game in server.http.get("/api/games").json()["games"]}
        assert offered["devacurse"] == [*OURS, "duellist", "first"]
        assert offered["deabolik"] == [*OURS, "first"]
        host = server.host_table("bot:first", "human", track=4)
        host.do("/seats/1/bot", bot="first")
        record = finished(host)
    assert "The bot broken cannot be loaded" in caplog.text
    match = grimdeck.load(record | {"moves": []})
    for seat, move in record["moves"]:
        assert move == match.legal_moves(seat)[0]
        match.play(seat, move)


def test_bots_play_with_the_hosts_parameters(site, database, caplog):
    with running_server(database, bots=["their_bots:nth:place=-1", "easy:epsilon=0.5"]) as server:
        record = finished(server.open_table("bot:nth:place=-1", "bot:easy:epsilon=0.5", track=4))
    assert not caplog.messages
    match = grimdeck.load(record | {"moves": []})
    for seat, move in record["moves"]:
        assert seat == 1 or move == match.legal_moves(seat)[-1]
        match.play(seat, move)


@pytest.mark.parametrize(
    "bot", ["unasked:bot", "their_bots:first", "Duellist", "", "strong:simulations=5", "first:a=1"]
)
def test_a_request_can_only_pick_among_them(site, database, record, bot):
    site.write("unasked", "def bot(turn): ...")
    what_if = {"record": record, "moves": 0, "seat": 0, "name": "Ada", "bot": bot}
    with running_server(database, bots=["their_bots:first", "their_bots:Duellist"]) as server:
        answers = [
            server.http.post("/api/tables", json={"game": "dark-trickery", "seats": ["human", f"bot:{bot}"]}),
            server.host_table("human", "human").post("/seats/1/bot", {"bot": bot}),
            server.http.post("/api/what-ifs", json=what_if),
        ]
    assert [answer.status_code for answer in answers] == [422] * 3
    assert "unasked" not in sys.modules


@pytest.mark.parametrize(
    ("body", "told"),
    [("return f'{turn.legal_moves}'", "not a legal move"), ("raise KeyError(turn.legal_moves)", "KeyError")],
)
@pytest.mark.slow
def test_a_bots_fault_is_logged_without_cards_and_the_game_goes_on(site, database, caplog, body, told):
    site.write("faulty", f"def bot(turn): {body}")
    with running_server(database, bots=["faulty:bot"]) as server:
        record = finished(server.open_table("bot:bot", "bot:random", track=4))
    assert told in caplog.messages[0]
    assert record["seed"] not in caplog.text
    assert not any(move in caplog.text for _, move in record["moves"] if move.startswith("play "))

    moves, seed = map(int, re.search(r"after (\d+) moves, with the seed (\d+)", caplog.text).groups())
    with pytest.raises(grimdeck.BotError, match=f"seat 0 at move {moves + 1}"):
        grimdeck.suggest(grimdeck.load(record | {"moves": record["moves"][:moves]}), 0, "faulty:bot", seed)


def test_a_stored_table_outlives_its_bot(site, database, caplog):
    with running_server(database, bots=["their_bots:first"]) as server:
        host = server.host_table("bot:first", "human", track=4)
    with running_server(database) as server:
        server.reconnect(host).do("/seats/1/bot", bot="random")
        finished(server.reconnect(host))
    assert "seats the bot first, which this server no longer has" in caplog.text


def test_two_bots_cannot_share_a_name(site):
    site.write("more_bots", "first = easy = lambda turn: ''")
    for invited in (["their_bots:first", "more_bots:first"], ["more_bots:easy"]):
        with pytest.raises(grimdeck.SetupError, match="that name is taken"):
            AllowedBots(invited)


def test_an_installed_bot_may_be_invited_too(site):
    site.install("theirs", "bot", {"first": "their_bots:first", "Duellist": "their_bots:Duellist"})
    assert AllowedBots(["their_bots:first", "their_bots:Duellist"]).names() == [*OURS, "Duellist", "first"]
