"""The host's powers."""

import pytest

from grimdeck.server import limits
from tests.server.harness import Client, close_code, eventually, play_out, receive


@pytest.fixture
def company(server):
    """The host in seat 0, a guest in seat 1, and a spectator."""
    host = server.host_table("human", "human", track=3)
    stranger = Client(server.http, host.table)
    return host.sit(0), stranger.sit(1, "Bo"), stranger


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/lock", {"locked": True}),
        ("/seats/0/mute", {"muted": True}),
        ("/seats/0/remove", None),
        ("/seats/0/reissue", None),
        ("/seats/0/bot", {"bot": "easy"}),
    ],
)
def test_only_the_host_may(company, path, body):
    _, bo, stranger = company
    before = bo.look()
    assert (bo.post(path, body).status_code, stranger.post(path, body).status_code) == (403, 401)
    assert (bo.delete().status_code, stranger.delete().status_code) == (403, 401)
    assert bo.look() == before


def test_the_hosts_token_shows_no_hand_and_plays_no_move(server):
    host = server.host_table("human", "human")
    host.sit(0), host.sit(1)
    assert host.look()["view"]["hands"] == [None, None]
    assert host.post("/moves", {"move": "play ash-1", "ticket": "s0q0"}).status_code == 401


def test_a_locked_table_shuts_out_all_who_have_no_token(server):
    host = server.host_table("human", "human", "human")
    stranger = Client(server.http, host.table)
    bo = stranger.sit(1, "Bo")
    with stranger.watch() as socket:
        receive(socket)
        host.do("/lock", locked=True)
        assert close_code(socket) == 4403
    assert (stranger.get().status_code, stranger.post("/seats/2", {"name": "Cy"}).status_code) == (403, 403)
    assert bo.look()["locked"]
    host.sit(0)
    host.do("/lock", locked=False)
    assert stranger.sit(2, "Cy").look()["started"]


def test_a_locked_table_keeps_its_sheet_from_all_who_have_no_token(server):
    host = server.host_table("human", "human", game="devacurse")
    stranger = Client(server.http, host.table)
    assert stranger.get("/cards").status_code == 200
    host.do("/lock", locked=True)
    assert (stranger.get("/cards").status_code, host.get("/cards").status_code) == (403, 200)


def test_a_muted_player_cannot_talk(server):
    ada = server.host_table("human", "human", "human").sit(0)
    bo = ada.sit(1, "Bo")
    ada.do("/seats/1/mute", muted=True)
    assert bo.post("/chat", {"text": "Boo"}).status_code == 403
    assert bo.look()["silence"] == "The host has muted you."
    ada.do("/seats/1/mute", muted=False)
    bo.do("/chat", text="Sorry")


def test_a_removed_player_is_told_no_more_and_a_bot_finishes_for_them(company):
    ada, bo, stranger = company
    with bo.watch() as socket:
        receive(socket)
        ada.do("/seats/1/remove")
        assert close_code(socket) == 4401
    assert bo.get().status_code == 401
    assert ada.post("/seats/1", {"name": "Thief"}).status_code == 409
    play_out([ada])
    assert "The host removed Bo. A bot is playing the seat." in stranger.notices()


def test_a_lost_seat_is_reissued_in_sight_of_all(company):
    ada, bo, stranger = company
    hand = bo.look()["view"]["hands"]
    finder = Client(ada.http, ada.table, ada.do("/seats/1/reissue")["token"])
    assert bo.get().status_code == 401
    assert finder.look()["view"]["hands"] == [None, None]
    assert stranger.post("/seats/1", {"name": "Thief"}).status_code == 409
    found = finder.sit(1, "Not Bo")
    assert (found.look()["view"]["hands"], found.look()["seats"][1]["name"]) == (hand, "Bo")
    assert finder.post("/seats/1", {}).status_code == 409
    assert stranger.notices()[-2:] == [
        "The host reissued Bo's seat. Whoever takes it will see its cards.",
        "Bo's reissued seat was taken.",
    ]


def test_a_bots_seat_cannot_be_reissued_to_see_its_hand(server):
    ada = server.host_table("human", "bot:easy").sit(0)
    assert ada.post("/seats/1/reissue").status_code == 409


def test_a_deleted_table_is_gone_for_everyone(server, company):
    ada, bo, _ = company
    with bo.watch() as socket:
        receive(socket)
        ada.delete().raise_for_status()
        assert close_code(socket) == 4404
    assert (bo.get().status_code, ada.delete().status_code) == (404, 404)


def test_deleting_a_table_stops_its_bots(server):
    host = server.host_table(*["bot:strong"] * 4)
    table = server.table(host)
    host.delete().raise_for_status()
    eventually(lambda: all(busy is not table for busy, _ in server.app.state.services._bots._tasks))


def test_the_host_is_still_the_host_at_a_rematch(company):
    ada, bo, _ = company
    play_out([ada, bo])
    again = ada.at(bo.do("/rematch")["id"]).sit(0)
    again.do("/seats/1/remove")
    again.do("/seats/1/bot", bot="random")
    assert again.look()["started"]


def test_a_rematch_can_start_without_its_host_or_one_who_declines(server):
    host = server.host_table("human", "human", "human", track=3)
    ada = host.sit(0)
    players = [ada, ada.sit(1, "Bo"), ada.sit(2, "Cy")]
    play_out(players)
    rematch = players[1].do("/rematch")["id"]
    assert ada.post("/seats/1/reissue").status_code == 409
    players[2].at(rematch).do("/leave")
    bo = players[1].at(rematch).sit(1)
    bo.do("/seats/0/bot", bot="random"), bo.do("/seats/2/bot", bot="random")
    assert (bo.look()["started"], bo.look()["hosting"]) == (True, False)

    host.at(rematch).delete().raise_for_status()
    assert ada.at(ada.do("/rematch")["id"]).look()["claim"] == 0


def test_a_player_cannot_use_up_the_hosts_acts(company, monkeypatch):
    ada, bo, _ = company
    monkeypatch.setattr(limits, "MAX_TALK_LINES", len(ada.notices()))
    assert bo.post("/leave").status_code == 429
    ada.do("/seats/1/remove")
