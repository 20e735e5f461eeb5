"""Requests that are repeated, or sent all at once, to one process or to two."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from grimdeck.server import limits
from tests.server.deabolik import play_to
from tests.server.harness import (
    Client,
    asked,
    close_code,
    eventually,
    play_out,
    receive,
    receive_until,
    running_server,
)
from tests.server.test_cover import HOUR, seat
from tests.server.test_sealed import counter_in_seat_2


def burst(*requests):
    """Each is a visitor, a path and a body."""
    gate = threading.Barrier(len(requests))

    def send(request):
        visitor, path, body = request
        gate.wait()
        return visitor.post(path, body).status_code

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


@pytest.fixture
def doors(url):
    """Two ways to the same tables: two servers on PostgreSQL, and on SQLite the same one twice."""
    with ExitStack() as stack:
        clubs = [
            stack.enter_context(running_server(url)) for _ in range(2 if url.startswith("postgresql") else 1)
        ]
        yield clubs[0], clubs[-1]


@pytest.fixture
def pair(shared_url, let_pass):
    with ExitStack() as stack:
        yield [stack.enter_context(running_server(shared_url, new_wait=lambda: 0)) for _ in range(2)]


def test_of_rival_and_repeated_moves_exactly_one_is_played(doors):
    players, rng, confirmed = doors[0].seat_people(track=3), random.Random(0), []
    while not players[0].look()["over"]:
        state = asked(players).look()
        moves = [rng.choice(state["legal_moves"]) for _ in range(4)]
        senders = [doors[number % 2].reconnect(players[state["seat"]]) for number in range(4)]
        bodies = [{"move": move, "ticket": state["ticket"]} for move in moves]
        statuses = burst(*[(sender, "/moves", body) for sender, body in zip(senders, bodies, strict=True)])
        winner = moves[statuses.index(200)]
        assert statuses == [200 if move == winner else 409 for move in moves]
        confirmed.append([state["seat"], winner])
    assert doors[1].reconnect(players[0]).get("/record").json()["moves"] == confirmed


def test_a_seat_goes_to_one_of_those_who_rush_for_it(doors):
    table = doors[0].open_table("human", "human", "human")
    rush = [(doors[n % 2].reconnect(table), f"/seats/{n % 3}", {"name": f"Guest {n}"}) for n in range(9)]
    assert sorted(burst(*rush)) == [200] * 3 + [409] * 6
    assert [event["type"] for event in table.look()["events"]].count("deal") == 1


def test_sealed_answers_sent_all_at_once_are_all_taken(url):
    with running_server(url, new_position=counter_in_seat_2) as server, running_server(url) as other:
        players = server.seat_people(4, game="deabolik")
        play_to(players, "reinforce")
        doors = [server, other if url.startswith("postgresql") else server]
        answers = [(door.reconnect(p), "/moves", p.first_move()) for p in players for door in doors]
        assert burst(*answers) == [200] * 8
        assert [event["type"] for event in players[0].look()["events"]].count("reinforcements") == 1


def test_a_game_begun_through_one_server_is_seen_and_finished_through_another(shared_url):
    with running_server(shared_url) as second:
        with running_server(shared_url) as first:
            players = first.seat_people(track=3)
            afar = [second.reconnect(player) for player in players]
            with afar[0].watch() as socket:
                receive(socket)
                move = asked(players).play()["move"]
                assert (
                    f"play {receive_until(socket, lambda state: state['events'])['events'][0]['card']}"
                    == move
                )
        play_out(afar)
        assert afar[0].get("/record").json()["moves"][0][1] == move


def test_presence_and_the_hosts_acts_reach_the_other_server(pair):
    first, second = pair
    host = first.host_table("human", "human", "human")
    ada, bo = host.sit(0), second.reconnect(host.sit(1))
    with ada.watch() as here:
        with bo.watch() as there:
            for socket in (here, there):
                receive_until(
                    socket, lambda state: state["seats"][0]["present"] and state["seats"][1]["present"]
                )
            ada.do("/seats/1/remove")
            assert close_code(there) == 4401
        receive_until(here, lambda state: not state["seats"][1]["present"])
        second.reconnect(ada).delete().raise_for_status()
        assert close_code(here) == 4404


def test_two_servers_make_each_bot_move_and_each_time_out_once(pair, let_pass, monkeypatch, caplog):
    monkeypatch.setattr(limits, "HANDOVER_SECONDS", 0)  # So that both think, and race for every move.
    players = seat(pair[0], track=3)
    spectators = [Client(server.http, players[0].table) for server in pair]
    spectators[1].look()
    for covered in (1, 2):
        let_pass(HOUR + 1)
        eventually(lambda n=covered: sum(bool(each["cover"]) for each in spectators[0].look()["seats"]) == n)
        eventually(lambda n=covered: n == 2 or spectators[0].look()["deadline"])
    eventually(lambda: spectators[0].look()["over"])
    assert spectators[0].look() == spectators[1].look()
    assert sum("ran out of time" in notice for notice in spectators[0].notices()) == 2
    assert not caplog.records
