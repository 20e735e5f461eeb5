import pytest

from grimdeck.server import limits
from grimdeck.server.errors import TooManyError
from grimdeck.server.limits import Rate
from grimdeck.server.rate_limiter import RateLimiter
from tests.server.harness import asked, close_code, play_out, receive, running_server
from tests.server.test_sealed import thinkers


def open_status(server, *seats):
    return server.http.post("/api/tables", json={"game": "dark-trickery", "seats": seats}).status_code


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("grimdeck.server.rate_limiter.monotonic", lambda: now[0])
    allowance = RateLimiter(Rate(2, 0.5), "Slow down.")
    allowance.spend("ada"), allowance.spend("ada"), allowance.spend("bo")
    with pytest.raises(TooManyError, match="Slow down"):
        allowance.spend("ada")
    now[0] = 2
    allowance.spend("ada")
    with pytest.raises(TooManyError):
        allowance.spend("ada")


def test_past_every_ration_a_running_table_is_still_read_and_played(database, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", Rate(1, 1e-6))
    monkeypatch.setattr(limits, "ACTIONS", Rate(2, 1e-6))
    with running_server(database) as server:
        players = server.seat_people(track=3)
        assert open_status(server, "human", "human") == 429
        assert [players[0].post("/return").status_code for _ in range(3)] == [200, 200, 429]
        play_out(players)


def test_busy_bots_take_no_more_tables(database, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_OF_BOTS", 1)
    monkeypatch.setattr(limits, "MAX_QUEUED_BOT_MOVES", 2)
    with running_server(database) as server:
        thinkers(server, stuck=["easy"])
        assert [open_status(server, "bot:easy", "bot:easy") for _ in range(2)] == [200, 429]
        ada = server.open_table("human", "bot:easy").sit(0)
        if ada.look()["ticket"]:
            ada.play()
        assert (open_status(server, "human", "bot:easy"), open_status(server, "human", "human")) == (429, 200)


def test_a_full_hall_lets_unwatched_tables_go_first(database, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_IN_MEMORY", 2)
    with running_server(database) as server:
        first, second, third = (asked(server.seat_people()) for _ in range(3))
        with first.watch() as one:
            receive(one)
            with second.watch() as two:
                receive(two)
                assert third.get().status_code == 503
                first.play()


def test_sockets_past_the_servers_limit_are_turned_away(database, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS", 1)
    with running_server(database) as server:
        ada, bo = server.seat_people()
        with ada.watch() as first:
            receive(first)
            with bo.open_socket() as second:
                assert close_code(second) == 1013


def test_one_address_cannot_take_every_socket(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_PER_ADDRESS", 1)
    table, proxied = server.open_table("human", "human"), {"X-Forwarded-For": "203.0.113.7"}
    with table.open_socket(additional_headers=proxied) as first:
        first.send("{}")
        receive(first)
        with table.open_socket(additional_headers=proxied) as second, table.watch() as local:
            assert (close_code(second), receive(local)["id"]) == (1013, table.table)


def test_bots_that_fill_open_seats_count_against_the_limit_too(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_OF_BOTS", 0)
    host = server.host_table("human", "human")
    assert [host.post(f"/seats/{seat}/bot", {"bot": "easy"}).status_code for seat in (0, 1)] == [200, 429]


def test_large_bodies_are_rationed_and_one_of_endless_values_is_not_parsed(database, monkeypatch):
    monkeypatch.setattr(limits, "LARGE_BODIES", Rate(1_000_000, 1e-6))
    body = {"game": "devacurse", "seats": ["human"] * 2, "options": {"cards": [[]] * 200_000}}
    with running_server(database) as server:
        answers = [server.http.post("/api/tables", json=body) for _ in range(2)]
        assert [answer.status_code for answer in answers] == [413, 429]
        assert "more values" in answers[0].json()["detail"]
        assert open_status(server, "human", "human") == 200
