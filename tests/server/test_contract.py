import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import grimdeck
from tests.server.harness import SEED, Client, asked, eventually, play_out, receive, running_server


def test_the_catalogue_offers_games_options_and_bots(server):
    catalogue = server.http.get("/api/games").json()
    game = next(game for game in catalogue["games"] if game["name"] == "dark-trickery")
    assert (game["min_players"], game["max_players"]) == (2, 6)
    assert "track" in [option["name"] for option in game["options"]]
    assert catalogue["bots"] == ["random", "easy", "normal", "strong"]


def test_every_game_has_a_rulebook(server):
    for game in server.http.get("/api/games").json()["games"]:
        assert server.http.get(f"/api/games/{game['name']}/rulebook").json()["sections"]
    assert server.http.get("/api/games/snap/rulebook").status_code == 404


def test_nothing_is_shown_until_every_seat_is_filled(server):
    spectator = server.open_table("human", "bot:easy", "human", "bot:easy")
    ada = spectator.sit(0, "  Ada ")
    state = ada.look()
    assert (state["started"], state["view"], state["ticket"]) == (False, None, None)
    assert state["events"] == state["legal_moves"] == state["waiting_on"] == []
    assert state["seats"][0].items() >= {"kind": "human", "bot": None, "name": "Ada", "taken": True}.items()
    assert state["seats"][2].items() >= {"kind": "human", "bot": None, "name": None, "taken": False}.items()
    assert state["seats"][1]["name"] != state["seats"][3]["name"]
    assert ada.post("/moves", {"move": "play ash-1", "ticket": "any"}).status_code == 409
    spectator.sit(2, "Bo")
    assert ada.look()["started"]


@pytest.mark.parametrize(
    ("seat", "status"), [(0, 409), (1, 409), (2, 200), (3, 404), (-1, 404), (10**30, 404)]
)
def test_only_an_open_seat_can_be_taken(server, seat, status):
    spectator = server.open_table("human", "bot:easy", "human")
    spectator.sit(0)
    assert spectator.post(f"/seats/{seat}", {"name": "Bo"}).status_code == status


def test_of_eight_who_reach_for_a_seat_one_gets_it(server):
    spectator = server.open_table("human", "human")
    with ThreadPoolExecutor(8) as crowd:
        answers = crowd.map(lambda name: spectator.post("/seats/0", {"name": name}), "ABCDEFGH")
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


@pytest.mark.parametrize("table", ["nowhere", "%00", "x" * 500])
def test_an_unknown_table_is_not_found(server, table):
    lost = Client(server.http, table, "token")
    answers = [
        lost.get(),
        lost.get("/record"),
        lost.post("/seats/0", {"name": "Ada"}),
        lost.post("/moves", {"move": "leave", "ticket": "any"}),
        lost.post("/rematch", {"same_deal": False}),
    ]
    assert {answer.status_code for answer in answers} == {404}


def test_a_seat_sees_what_the_match_shows_it_and_a_spectator_no_hand(server):
    players = server.seat_people(3)
    match = grimdeck.start("dark-trickery", players=3, seed=SEED)
    for seat, visitor in [*enumerate(players), (None, Client(server.http, players[0].table))]:
        state = visitor.look()
        assert (state["seat"], state["view"]) == (seat, match.view(seat))
        assert state["waiting_on"] == match.waiting_on()
        assert state["legal_moves"] == ([] if seat is None else match.legal_moves(seat))
        assert (state["ticket"] is not None) == (seat in match.waiting_on())
        assert str(SEED) not in visitor.get().text


def test_since_leaves_out_the_events_already_seen(server):
    ada, _ = server.seat_people()
    assert ada.get("?since=2").json()["events"] == ada.look()["events"][2:]
    assert ada.get("?since=9999").json()["events"] == []


def test_a_token_works_at_its_own_table_alone(server):
    player = asked(server.seat_people())
    stranger = Client(server.http, player.table, server.seat_people()[0].token)
    assert stranger.get().status_code == 401
    assert stranger.post("/moves", player.first_move()).status_code == 401
    assert Client(server.http, player.table).post("/moves", player.first_move()).status_code == 401
    other_scheme = {"Authorization": f"Basic {player.token}"}
    assert server.http.get(f"/api/tables/{player.table}", headers=other_scheme).status_code == 401


def test_a_move_sent_twice_is_played_once(server):
    player = asked(server.seat_people())
    move = player.play()
    after = player.look()
    again = player.post("/moves", move)
    assert (again.status_code, again.json()) == (200, {"ok": True})
    assert player.look() == after


def test_a_spent_ticket_buys_no_other_move(server):
    player = asked(server.seat_people())
    other = player.look()["legal_moves"][1]
    assert player.post("/moves", {**player.play(), "move": other}).status_code == 409


def test_an_illegal_move_is_told_the_rules_reason_and_keeps_its_ticket(server):
    player = asked(server.seat_people())
    before = player.look()
    with pytest.raises(ValueError, match=r"\w") as reason:
        grimdeck.start("dark-trickery", players=2, seed=SEED).play(before["seat"], "leave")
    answer = player.post("/moves", {"move": "leave", "ticket": before["ticket"]})
    assert (answer.status_code, answer.json()) == (422, {"detail": str(reason.value)})
    assert player.look() == before


def test_of_racing_moves_on_one_ticket_one_is_played(server):
    player = asked(server.seat_people())
    state = player.look()
    moves = [{"move": move, "ticket": state["ticket"]} for move in state["legal_moves"][:2] * 4]
    with ThreadPoolExecutor(8) as crowd:
        statuses = [
            answer.status_code for answer in crowd.map(lambda move: player.post("/moves", move), moves)
        ]
    assert statuses in ([200, 409] * 4, [409, 200] * 4)
    assert len(player.look()["view"]["trick"]) == 1


def test_the_record_comes_at_the_end_and_holds_the_confirmed_moves(server):
    players = server.seat_people(3, track=4)
    assert players[0].get("/record").status_code == 409
    played = play_out(players)
    record = Client(server.http, players[0].table).get("/record").json()
    assert record["moves"] == [[seat, move["move"]] for seat, move in played]
    assert record["seed"] == str(SEED)
    assert grimdeck.load(record).scores() == players[0].look()["scores"]
    for seat, move in (played[0], played[-1]):
        assert players[seat].post("/moves", move).status_code == 200


def test_a_person_plays_a_whole_game_with_bots(server):
    ada = server.open_table("bot:easy", "human", "bot:random", track=4).sit(1)
    with ada.watch() as socket:
        while not (state := receive(socket))["over"]:
            if state["ticket"]:
                ada.post("/moves", {"move": state["legal_moves"][0], "ticket": state["ticket"]})
    assert grimdeck.load(ada.get("/record").json()).over


def test_bots_alone_play_to_the_end(server):
    spectator = server.open_table("bot:random", "bot:easy", track=4)
    eventually(lambda: spectator.look()["over"])


@pytest.mark.parametrize("same_deal", [True, False])
def test_a_table_has_one_rematch_with_the_same_company(database, same_deal):
    with running_server(database, new_seed=iter(range(100)).__next__) as server:
        ada, bo = server.seat_people(track=3, elder="each-round")
        first = ada.look()
        assert ada.post("/rematch", {"same_deal": same_deal}).status_code == 409
        play_out([ada, bo])
        assert Client(server.http, ada.table).post("/rematch", {"same_deal": same_deal}).status_code == 401
        rematch = Client(server.http, ada.post("/rematch", {"same_deal": same_deal}).json()["id"])
        assert bo.post("/rematch", {"same_deal": not same_deal}).json() == {"id": rematch.table}
        assert bo.look()["rematch"] == rematch.table
        assert rematch.post("/seats/1", {"name": "Stranger"}).json() == {
            "detail": "That seat is kept for Guest 1."
        }
        assert ada.at(rematch.table).post("/seats/1", {}).status_code == 409
        assert bo.at(rematch.table).look()["claim"] == 1
        bo.at(rematch.table).do("/seats/1")
        assert bo.at(rematch.table).look()["seat"] == 1
        second = ada.at(rematch.table).sit(0).look()
        assert [seat["name"] for seat in second["seats"]] == ["Ada", "Guest 1"]
        assert (second["same_deal"], second["options"]) == (same_deal, first["options"])
        assert (second["view"] == first["view"]) == same_deal


def test_a_move_is_answered_alike_by_the_short_way_in_and_by_its_route(server):
    player = asked(server.seat_people())
    move, path = player.first_move(), f"/api/tables/{player.table}/moves"

    def answer(body, token, content_type):
        headers = {"Content-Type": content_type, "Authorization": f"Bearer {token}"}
        got = server.http.post(path, content=json.dumps(body), headers=headers)
        return got.status_code, got.text, {**got.headers, "date": None}

    tries = [
        (move | {"move": "fly"}, player.token),
        (move, "wrong"),
        (move | {"ticket": "old"}, player.token),
    ]
    for (body, token), status in zip([*tries, (move, player.token)], (422, 401, 409, 200), strict=True):
        short = answer(body, token, "application/json")
        assert short == answer(body, token, "application/json; charset=utf-8")
        assert short[0] == status
