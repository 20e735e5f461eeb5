"""Whatever breaks in mid-game, the record equals the moves that were confirmed."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

import grimdeck
from grimdeck.workers.process import WorkerError
from tests.server import postgres
from tests.server.harness import TIMEOUT, asked, eventually, receive, receive_until, running_server
from tests.server.process import ServerProcess


def until_answered(request):
    """As a client must: the same request again, for as long as the server cannot say."""
    deadline = time.monotonic() + 2 * TIMEOUT
    while True:
        assert time.monotonic() < deadline, "The server never came back."
        try:
            if (answer := request()).status_code != 503:
                return answer.raise_for_status().json()
        except httpx.TransportError:
            pass
        time.sleep(0.05)


def play_through_anything(players, confirmed):
    rng, seat = random.Random(0), 0
    while not (state := until_answered(lambda seat=seat: players[seat].get("?since=99999")))["over"]:
        if seat in state["pause"]:
            until_answered(lambda seat=seat: players[seat].post("/ready"))
        if state["ticket"]:
            move = {"move": rng.choice(state["legal_moves"]), "ticket": state["ticket"]}
            until_answered(lambda seat=seat, move=move: players[seat].post("/moves", move))
            confirmed.append([seat, move["move"]])
        seat = (seat + 1) % len(players)


def all_three_games(server):
    return [
        server.seat_people(3, track=24),
        server.seat_people(3, game="deabolik"),
        server.seat_people(2, game="devacurse"),
    ]


def play_while(tables, mishap, times):
    """The mishap strikes each time the tables have made some more moves, with requests on their way."""
    confirmed = [[] for _ in tables]
    with ThreadPoolExecutor(len(tables)) as threads:
        games = list(map(threads.submit, [play_through_anything] * len(tables), tables, confirmed))
        for _ in range(times):
            enough = sum(map(len, confirmed)) + 25
            eventually(lambda enough=enough: sum(map(len, confirmed)) >= enough)
            assert not all(game.done() for game in games)
            mishap()
        for game in games:
            game.result()
    for players, moves in zip(tables, confirmed, strict=True):
        record = until_answered(lambda players=players: players[0].get("/record"))
        assert record["moves"] == moves
        assert grimdeck.load(record).over


@pytest.mark.slow
def test_the_server_is_killed_again_and_again(url):
    with ServerProcess(url) as server:
        tables = all_three_games(server.server)
        play_while(tables, lambda: (server.kill(), server.start()), times=3)
        secrets = [secret for players in tables for each in players for secret in (each.token, each.table)]
        assert not any(secret in server.log() for secret in secrets)


@pytest.mark.slow
def test_the_database_is_stopped_under_two_servers():
    with postgres.own_cluster() as cluster:
        url = cluster.new_database()
        with running_server(url) as first, running_server(url) as second:
            tables = [[*players[:-1], second.reconnect(players[-1])] for players in all_three_games(first)]
            quiet = first.seat_people()

            def outage():
                cluster.stop()
                try:
                    assert first.http.get("/api/health").status_code == 503
                finally:
                    cluster.start()

            with second.reconnect(quiet[0]).watch() as socket:
                receive(socket)
                play_while(tables, outage, times=2)
                asked(quiet).play()
                assert receive_until(socket, lambda state: state["events"])["events"][0]["type"] == "play"
            assert first.http.get("/api/health").json() == {"ok": True}


@pytest.mark.slow
def test_another_process_takes_over_the_bots_of_one_that_died(shared_url, let_pass):
    with running_server(shared_url) as survivor:
        with ServerProcess(shared_url) as doomed:
            spectator = doomed.server.open_table(*["bot:easy"] * 3, game="deabolik")
        let_pass(60)
        tables = survivor.app.state.services.tables
        eventually(
            lambda: spectator.table in tables._loaded and len(survivor.table(spectator).play.moves) > 100
        )


@pytest.mark.slow
def test_a_socket_that_is_cut_again_and_again_misses_nothing(server):
    players, told, rng = server.seat_people(game="devacurse"), [], random.Random(0)
    with ThreadPoolExecutor(1) as thread:
        game, state = thread.submit(play_through_anything, players, []), {"over": False, "cursor": 0}
        while not state["over"]:
            with players[0].watch(since=state["cursor"]) as socket:
                for _ in range(rng.randint(1, 9)):
                    if not state["over"]:
                        told += (state := receive(socket))["events"]
                socket.close_socket()  # With no farewell, as when a phone goes into a tunnel.
                with pytest.raises(ConnectionClosed):
                    socket.send("{}")
        game.result()
    assert told == players[0].look()["events"]


def test_a_table_whose_game_fails_stops_no_other_and_loses_nothing(server, monkeypatch, caplog):
    faulty, sound = server.seat_people(), server.seat_people()
    mover, table = asked(faulty), server.table(faulty[0])
    move = mover.first_move()
    monkeypatch.setattr(table.play.controller, "play", lambda *_: 1 / 0)
    assert mover.post("/moves", move).status_code == 503
    assert "ZeroDivisionError" in caplog.text
    asked(sound).play()
    assert mover.post("/moves", move).status_code == 200
    assert [event["type"] for event in mover.look()["events"]].count("play") == 1


def test_a_bot_that_cannot_think_still_moves(database, monkeypatch, caplog):
    async def fail(*_):
        raise WorkerError("The worker process died.")

    monkeypatch.setattr("grimdeck.server.tables.bots.FIRST_RETRY_SECONDS", 0)
    with running_server(database) as server:
        server.app.state.services.bot_moves.run = fail
        spectator = server.open_table("bot:strong", "bot:strong", track=3)
        eventually(lambda: spectator.look()["over"])
    assert "failed to choose a move" in caplog.text
