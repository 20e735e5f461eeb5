"""What a rematch keeps, and what a guest may do in its waiting room."""

import pytest

from tests.server.harness import Client, play_out, receive
from tests.server.sample_sheet import list_from
from tests.server.test_decks import host as host_a_sheet
from tests.server.test_waiting_room import decks_so_far


@pytest.fixture
def finished(server):
    """Ada hosted, and Bo and Cy were her guests."""
    host = server.host_table("human", "human", "human", track=3)
    stranger = Client(server.http, host.table)
    players = [host.sit(0), stranger.sit(1, "Bo"), stranger.sit(2, "Cy")]
    play_out(players)
    return players


def at_the_rematch(players):
    rematch = players[1].do("/rematch")["id"]
    return [player.at(rematch) for player in players]


def test_a_guest_has_none_of_the_hosts_powers_but_to_seat_bots(finished):
    ada, bo, cy = at_the_rematch(finished)
    assert cy.post("/seats/0/bot", {"bot": "easy"}).status_code == 403  # Cy has not sat down.
    bo.do("/seats/1")
    before = bo.look()
    assert (before["hosting"], before["may_seat_bots"]) == (False, True)
    answers = [
        bo.post("/seats/0/remove"),
        bo.post("/seats/0/reissue"),
        bo.post("/seats/0/mute", {"muted": True}),
        bo.post("/lock", {"locked": True}),
        bo.delete(),
    ]
    assert ({answer.status_code for answer in answers}, bo.look()) == ({403}, before)

    bo.do("/seats/2/bot", bot="easy")
    assert ada.notices()[-1] == "Bo gave Cy's seat to a bot, Corvin."
    assert bo.notices()[-1] == "You gave Cy's seat to a bot, Corvin."
    assert cy.get().status_code == 401


def test_no_bot_takes_the_seat_of_one_who_is_there_and_guests_yield_to_the_host(finished):
    ada, bo, _ = at_the_rematch(finished)
    bo.do("/seats/1")
    with ada.watch() as socket:
        assert receive(socket)["spectators"] == 0
        refused = bo.post("/seats/0/bot", {"bot": "easy"})
    assert refused.json() == {"detail": "Ada is here, and has yet to sit down."}
    ada.do("/seats/0")
    assert (bo.post("/seats/2/bot", {"bot": "easy"}).status_code, bo.look()["may_seat_bots"]) == (403, False)


def test_a_seat_keeps_its_token_so_that_two_devices_both_keep_it(finished):
    _, bo, _ = at_the_rematch(finished)
    answers = [bo.do("/seats/1", token=letter * 32) for letter in "ab"]
    assert answers == [{"token": bo.token}] * 2
    assert bo.notices() == ["You sat down."]


def test_a_mute_is_kept(finished):
    finished[0].do("/seats/1/mute", muted=True)
    _, bo, _ = at_the_rematch(finished)
    bo.do("/seats/1")
    assert bo.post("/chat", {"text": "Boo"}).status_code == 403


@pytest.mark.parametrize("same_deal", [False, True])
def test_a_guest_who_declines_takes_their_deck_unless_the_deal_needs_it(server, same_deal):
    table = host_a_sheet(server)
    laid = decks_so_far(table)
    ada, bo = table.sit(0), table.sit(1, "Bo", deck=list_from(5))
    played = decks_so_far(table)
    ada.do("/concede")
    rematch = ada.do("/rematch", same_deal=same_deal)["id"]
    bo.at(rematch).do("/leave")
    assert played != laid
    assert decks_so_far(ada.at(rematch)) == (played if same_deal else laid)
