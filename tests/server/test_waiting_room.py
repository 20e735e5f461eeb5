import pytest

from tests.server.club import Visitor, close_code, hear
from tests.server.sheet import deck_from, decks_at, list_from
from tests.server.test_decks import host as host_a_sheet


def names(visitor):
    return [seat["name"] for seat in visitor.look()["seats"]]


def test_a_person_changes_seat_and_keeps_their_token(club):
    table = club.open_table("human", "human", "human")
    ada, _ = table.sit(0), table.sit(1, "Bo")
    assert ada.post("/change-seat", {"seat": 1}).status_code == 409
    assert ada.post("/change-seat", {"seat": 3}).status_code == 404
    with ada.watch() as socket:
        hear(socket)
        ada.do("/change-seat", seat=2)
        assert close_code(socket) == 1013
    assert (ada.look()["seat"], names(ada)) == (2, [None, "Bo", "Ada"])
    table.sit(0, "Cy")
    assert ada.post("/change-seat", {"seat": 0}).status_code == 409


def test_a_deck_moves_with_its_person(club):
    table = host_a_sheet(club)
    table.sit(0, deck=list_from(5)).do("/change-seat", seat=1)
    table.sit(0, deck=list_from(9))
    assert decks_at(table) == [deck_from(9), deck_from(5)]


def test_leaving_before_the_start_frees_the_seat_and_its_token(club):
    table = club.open_table("human", "human")
    ada = table.sit(0)
    ada.do("/leave")
    assert ada.get().status_code == 401
    assert names(table.sit(0, "Bo")) == ["Bo", None]
    assert table.notices() == ["Ada sat down.", "Ada left.", "Bo sat down."]


@pytest.mark.parametrize("game", ["dark-trickery", "devacurse"])
def test_a_bot_in_the_last_empty_seat_starts_the_game(club, game):
    ada = club.host_table("human", "human", game=game).sit(0)
    assert ada.post("/seats/1/bot", {"bot": "clever"}).status_code == 422
    assert ada.post("/seats/0/bot", {"bot": "easy"}).status_code == 409
    ada.do("/seats/1/bot", bot="easy")
    state = ada.look()
    assert (state["started"], state["seats"][1]["bot"]) == (True, "easy")


def test_a_bots_seat_can_be_opened_for_a_friend(club):
    host = club.host_table("human", "bot:easy")
    host.do("/seats/1/remove")
    assert names(Visitor(club.http, host.table).sit(1, "Bo")) == [None, "Bo"]


def test_a_token_for_one_seat_does_not_get_in_the_way_of_taking_another(club):
    ada = club.host_table("human", "human").sit(0)
    bo = ada.sit(1, "Bo")
    assert [(player.look()["seat"], player.look()["hosting"]) for player in (ada, bo)] == [
        (0, True),
        (1, False),
    ]
