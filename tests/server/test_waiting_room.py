import pytest

from tests.server.harness import Client, close_code, receive
from tests.server.sample_sheet import deck_from, decks_at, list_from
from tests.server.test_decks import host as host_a_sheet


def names(visitor):
    return [seat["name"] for seat in visitor.look()["seats"]]


def decks_so_far(visitor):
    return [sorted(deck) for deck in visitor.look()["options"]["decks"]]


def test_a_person_changes_seat_and_keeps_their_token(server):
    table = server.open_table("human", "human", "human")
    ada, _ = table.sit(0), table.sit(1, "Bo")
    assert ada.post("/change-seat", {"seat": 1}).status_code == 409
    assert ada.post("/change-seat", {"seat": 3}).status_code == 404
    with ada.watch() as socket:
        receive(socket)
        ada.do("/change-seat", seat=2)
        assert close_code(socket) == 1013
    assert (ada.look()["seat"], names(ada)) == (2, [None, "Bo", "Ada"])
    table.sit(0, "Cy")
    assert ada.post("/change-seat", {"seat": 0}).status_code == 409


def test_a_deck_moves_with_its_person(server):
    table = host_a_sheet(server)
    table.sit(0, deck=list_from(5)).do("/change-seat", seat=1)
    table.sit(0, deck=list_from(9))
    assert decks_at(table) == [deck_from(9), deck_from(5)]


def test_leaving_before_the_start_frees_the_seat_and_its_token(server):
    table = server.open_table("human", "human")
    ada = table.sit(0)
    ada.do("/leave")
    assert ada.get().status_code == 401
    assert names(table.sit(0, "Bo")) == ["Bo", None]
    assert table.notices() == ["Ada sat down.", "Ada left.", "Bo sat down."]


@pytest.mark.parametrize("game", ["dark-trickery", "devacurse"])
def test_a_bot_in_the_last_empty_seat_starts_the_game(server, game):
    ada = server.host_table("human", "human", game=game).sit(0)
    assert ada.post("/seats/1/bot", {"bot": "clever"}).status_code == 422
    assert ada.post("/seats/0/bot", {"bot": "easy"}).status_code == 409
    ada.do("/seats/1/bot", bot="easy")
    state = ada.look()
    assert (state["started"], state["seats"][1]["bot"]) == (True, "easy")


def test_a_bots_seat_can_be_opened_for_a_friend(server):
    host = server.host_table("human", "bot:easy")
    host.do("/seats/1/remove")
    assert names(Client(server.http, host.table).sit(1, "Bo")) == [None, "Bo"]


def test_a_token_for_one_seat_does_not_get_in_the_way_of_taking_another(server):
    ada = server.host_table("human", "human").sit(0)
    bo = ada.sit(1, "Bo")
    assert [(player.look()["seat"], player.look()["hosting"]) for player in (ada, bo)] == [
        (0, True),
        (1, False),
    ]


@pytest.mark.parametrize("removed", [False, True])
def test_a_guest_who_goes_takes_their_deck_away(server, removed):
    host = server.host_table("human", "human", game="devacurse")
    laid = decks_so_far(host)
    bo = Client(server.http, host.table).sit(1, "Bo", deck="metal")
    assert decks_so_far(host) != laid
    host.do("/seats/1/remove") if removed else bo.do("/leave")
    assert decks_so_far(host) == laid


def test_taking_a_seat_with_ones_own_token_is_safe_to_repeat(server):
    table, made = server.open_table("human", "human"), {"token": "t" * 32, "rename": False}
    assert [table.sit(seat, **made).token for seat in (0, 0, 1)] == [made["token"]] * 3
    assert names(table) == ["Ada", None]
    last = table.sit(1, "Bo", token="u" * 32)
    assert table.sit(1, "Bo", token="u" * 32).look() == last.look()


def test_a_token_of_ones_own_is_long_and_new(server):
    host = server.host_table("human", "human", "human")
    table = Client(server.http, host.table)
    for token, status in (("short", 422), (" " * 32, 422), (host.token, 409)):
        assert table.post("/seats/0", {"name": "Ada", "token": token}).status_code == status
    table.sit(0)
    claim = host.do("/seats/0/reissue")["token"]
    finder = Client(server.http, host.table, claim)
    assert finder.post("/seats/0", {"token": claim}).status_code == 409
    assert finder.sit(0).token != claim


@pytest.mark.parametrize("twin", ["Ada", "ADA", "A\u200bda", "\uff21da"])
def test_a_name_that_is_taken_is_numbered_or_refused(server, twin):
    table = server.open_table("human", "human", "human")
    table.sit(0)
    refused = table.post("/seats/1", {"name": twin, "rename": False})
    assert (refused.status_code, "Choose another name" in refused.text) == (409, True)
    table.sit(1, twin), table.sit(2, twin)
    assert names(table) == ["Ada", f"{twin} 2", f"{twin} 3"]


def test_a_bot_never_has_a_persons_name(server):
    host = server.host_table("human", "bot:easy", "human", "human")
    host.sit(0, "Belladonna"), host.sit(2, "Drusilla")
    host.do("/seats/3/bot", bot="easy")
    assert names(host) == ["Belladonna", "Lazarus", "Drusilla", "Kestrel"]
    daily = server.http.post("/api/games/dark-trickery/daily", json={"name": "corvin"}).json()
    assert names(Client(server.http, daily["id"])) == ["corvin", "Belladonna", "Lazarus", "Drusilla"]


@pytest.mark.parametrize(("name", "old_token"), [("bo", False), ("Rob", True)])
def test_a_mute_outlasts_giving_up_the_seat(server, name, old_token):
    host = server.host_table(*["human"] * 4)
    table = Client(server.http, host.table)
    bo = table.sit(1, "Bo")
    host.do("/seats/1/mute", muted=True)
    bo.do("/leave")
    table.sit(1, "Cy").do("/chat", text="I am new here")
    again = (bo if old_token else table).sit(2, name)
    assert again.post("/chat", {"text": "Boo"}).status_code == 403
    host.do("/seats/2/mute", muted=False)
    again.do("/chat", text="Sorry")


def test_notices_say_you_to_the_person_and_not_to_their_seat(server):
    host = server.host_table("human", "human", "human")
    table = Client(server.http, host.table)
    table.sit(0, "{Who}").do("/leave")
    bo = table.sit(0, "Bo")
    bo.do("/change-seat", seat=1)
    host.do("/seats/1/mute", muted=True)
    earlier = ["{Who} sat down.", "{Who} left."]
    assert bo.notices() == [*earlier, "You sat down.", "You changed seats.", "The host muted you."]
    assert host.notices() == [*earlier, "Bo sat down.", "Bo changed seats.", "You muted Bo."]
    assert table.notices()[-1] == "The host muted Bo."
