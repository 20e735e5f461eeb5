"""Chat, T19 and Y4."""

import json

import pytest

from grimdeck.server import limits
from tests.games.deabolik.table import position
from tests.server.deabolik import seat_devils
from tests.server.harness import asked, eventually, receive, receive_until, running_server


def arrive(*players):
    for player in players:
        with player.watch() as socket:
            seat = receive(socket)["seat"]
        eventually(lambda player=player, seat=seat: not player.look()["seats"][seat]["present"])


def play_a_round(players):
    while (state := players[0].look())["view"]["round"] == 1 and not state["pause"]:
        asked(players).play()


def test_chat_is_kept_as_text_and_reaches_spectators(server):
    table = server.open_table("human", "human")
    ada, words = table.sit(0), "<b>{name}</b> '; DROP TABLE entries; -- 你好"
    with table.watch() as socket:
        receive(socket)
        ada.do("/chat", text=f" {words} ")
        (line,) = receive(socket)["talk"]
    assert (line["kind"], line["seat"], line["name"], line["text"]) == ("chat", 0, "Ada", words)
    assert table.post("/chat", {"text": "Psst"}).status_code == 401


@pytest.mark.parametrize("text", ["", " ", "x" * 301, "two\nlines", "nul\0", "\u202eback", 7])
def test_a_bad_line_is_refused(server, text):
    assert server.open_table("human", "human").sit(0).post("/chat", {"text": text}).status_code == 422


def test_a_flood_is_refused_and_others_may_still_talk(server):
    table = server.open_table("human", "human", "human")
    ada, bo = table.sit(0), table.sit(1)
    statuses = [ada.post("/chat", {"text": "Hey"}).status_code for _ in range(4 * limits.CHAT_LINES.burst)]
    assert set(statuses[: limits.CHAT_LINES.burst]) == {200}
    assert 429 in statuses
    bo.do("/chat", text="Hush")


def test_t19_shuts_chat_for_the_round_and_pauses_before_the_next_deal(server):
    ada, bo = players = server.seat_people()
    arrive(ada, bo)
    assert "T19" in ada.post("/chat", {"text": "I hold a Sign"}).json()["detail"]
    with ada.watch() as socket:
        play_a_round(players)
        paused = receive_until(socket, lambda state: state["pause"])
        next_hand = server.table(ada).play.match.view(0)["hands"][0]
        assert (paused["pause"], paused["waiting_on"], paused["legal_moves"]) == ([0, 1], [], [])
        assert (paused["view"]["round"], paused["view"]["hands"], paused["silence"]) == (1, [[], None], None)
        assert not any(card in json.dumps([paused["view"], paused["refusals"]]) for card in next_hand)
        assert [event["type"] for event in ada.look()["events"]].count("hand") == 1

        leader = server.table(ada).play.match.waiting_on()[0]
        early = {"move": "play ash-1", "ticket": server.table(ada).play.tickets.current(leader)}
        assert "paused" in players[leader].post("/moves", early).json()["detail"]
        bo.do("/chat", text="Ash next?")
        bo.do("/ready")
        assert ada.look()["pause"] == [0]
        ada.do("/ready")
        dealt = receive_until(socket, lambda state: not state["pause"])
    assert [event["type"] for event in dealt["events"]] == ["deal", "hand"]
    assert dealt["view"]["hands"][0] == next_hand
    assert bo.post("/chat", {"text": "Too late"}).status_code == 409


def test_nobody_pauses_for_a_program_or_for_one_person(server):
    programs = server.seat_people()
    play_a_round(programs)
    assert programs[0].look()["view"]["round"] == 2

    mixed = server.seat_people()
    arrive(mixed[1])
    play_a_round(mixed)
    assert mixed[0].look()["pause"] == [1]

    ada = server.open_table("human", "bot:random").sit(0)
    with ada.watch() as socket:
        while (state := receive(socket))["view"]["round"] == 1:
            assert not state["pause"]
            if state["ticket"]:
                ada.post("/moves", {"move": state["legal_moves"][0], "ticket": state["ticket"]})


def test_a_pause_and_its_chat_outlive_a_restart(database):
    with running_server(database) as server:
        players = server.seat_people()
        arrive(*players)
        play_a_round(players)
        players[0].do("/chat", text="Well played")
        players[0].do("/ready")
        before = players[1].look()
    with running_server(database) as server:
        assert server.reconnect(players[1]).look() == before


@pytest.mark.parametrize(("event", "status"), [("silence", 409), ("world-war", 200)])
def test_y4_shuts_chat_for_its_year(database, event, status):
    start = position(["6 6", "7 7", "8 8"], event=event)
    with running_server(database, new_position=lambda: start) as server:
        ada, *_ = seat_devils(server, 3)
        assert ada.look()["view"]["event"] == event
        assert ada.post("/chat", {"text": "Ally?"}).status_code == status
