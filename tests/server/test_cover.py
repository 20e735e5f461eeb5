"""Clocks, and bots that cover for people."""

import pytest

import grimdeck
from grimdeck.server import limits
from tests.server.deabolik import play_to
from tests.server.harness import asked, eventually, play_out, receive, receive_until, running_server
from tests.server.replays import last_scene
from tests.server.test_sealed import QUARREL, counter_in_seat_2
from tests.server.test_talk import arrive, play_a_round
from tests.server.test_twins import SUITS

HOUR = 3600


@pytest.fixture
def server(database, let_pass):
    with running_server(database, new_wait=lambda: 0) as server:
        yield server


@pytest.fixture
def hell(database, let_pass):
    with running_server(database, new_position=counter_in_seat_2, new_wait=lambda: 0) as server:
        yield server


def seat(server, count=2, clock=HOUR, **options):
    host = server.host_table(*["human"] * count, clock=clock, **options)
    return [host.sit(number, f"Guest {number}") for number in range(count)]


def one_trick_from_a_win():
    """Whatever is played, the trick gives Ash its last cube."""
    return {
        "round": 1,
        "leader": 0,
        "hands": [[f"{suit}-{number}" for number in range(1, 7)] for suit in SUITS[:2]],
        "culled": [],
        "trackers": dict.fromkeys(SUITS, 0),
        "knowledge": dict.fromkeys(SUITS, 0) | {"ash": 4},
        "closed": SUITS[1:],
        "elder": 4,
        "elder_deck": [1, 2, 3, 5, 6],
        "rising": "ash",
        "rising_deck": SUITS[1:],
    }


def covers(visitor):
    return [each["cover"] for each in visitor.look()["seats"]]


def after_a_while(server, visitor):
    """Nothing is due at the table, so nothing will happen however long a test were to wait."""
    clock = server.table(visitor).clock
    assert (clock.overdue(), clock.bots_to_move()) == ([], {})
    return visitor.look()


@pytest.mark.parametrize("clock", [0, 4.9, 15 * 24 * HOUR, "60", True])
def test_a_bad_clock_is_refused(server, clock):
    body = {"game": "dark-trickery", "seats": ["human", "human"], "clock": clock}
    assert server.http.post("/api/tables", json=body).status_code == 422


def test_a_bot_covers_when_the_clock_runs_out_and_gives_the_seat_back(server, let_pass):
    players = seat(server)
    slow = asked(players)
    number, deadline = slow.look()["seat"], slow.look()["deadline"]
    let_pass(HOUR - 100)
    assert after_a_while(server, slow)["deadline"] == deadline
    let_pass(101)
    eventually(lambda: slow.look()["waiting_on"] == [1 - number])
    assert covers(slow)[number] == "clock"
    assert slow.look()["deadline"] > deadline + HOUR
    slow.do("/return")
    assert covers(slow) == [None, None]
    assert players[1 - number].notices()[-2:] == [
        f"Guest {number} ran out of time. A bot is playing for them.",
        f"Guest {number} is back.",
    ]


def test_a_clock_runs_on_across_a_restart_though_nobody_looks(url, let_pass):
    with running_server(url) as server:
        players = seat(server)
        number = asked(players).look()["seat"]
        let_pass(limits.RECHECK_SECONDS + 1)
    let_pass(2 * HOUR)
    with running_server(url, new_wait=lambda: 0) as server:
        eventually(lambda: players[0].table in server.app.state.services.tables._loaded)
        table = server.table(players[0])
        assert table.clock.overdue() == []  # Nobody could move while the server was down.
        let_pass(limits.RESTART_GRACE_SECONDS + 1)
        eventually(lambda: table.play.moves)
        assert table.seats[number].cover == "clock"


def test_a_slow_clock_that_ran_out_while_the_server_was_down_leaves_hours_to_move(database, let_pass):
    with running_server(database) as server:
        player = asked(seat(server, clock=72 * HOUR))
    let_pass(100 * HOUR)
    with running_server(database) as server:
        state = server.reconnect(player).look()
        assert state["deadline"] == server.app.state.services.tables.opened_at + 12 * HOUR
        assert state["seats"][state["seat"]]["cover"] is None


def test_a_long_clock_rings_for_a_table_that_has_left_memory(server, let_pass):
    players = seat(server, clock=72 * HOUR)
    tables, table = server.app.state.services.tables, server.table(players[0])
    let_pass(limits.RECHECK_SECONDS + 1)
    table.touched -= 2 * limits.IDLE_SECONDS
    eventually(lambda: setattr(table, "touched", -2 * limits.IDLE_SECONDS) or table.evicted)
    let_pass(72 * HOUR)
    eventually(lambda: table.id in tables._loaded and server.table(players[0]).play.moves)


def test_a_bot_finishes_a_half_drafted_offer_and_the_clock_tells_nothing_of_it(hell, let_pass):
    ada, bo, *_ = players = seat(hell, 4, game="deabolik")
    play_to(players, "uniques", round=2)
    ada.say("offer 1")
    before = bo.look()
    let_pass(100)
    ada.say("give soul", "give oath")
    assert bo.look() == before
    let_pass(HOUR)
    eventually(lambda: 0 not in bo.look()["waiting_on"])
    assert covers(bo) == ["clock", None, None, None]


def test_a_window_that_times_out_does_not_name_the_slow_seat(hell, let_pass):
    ada, bo, _, di = seat(hell, 4, game="deabolik")
    ada.say(QUARREL)
    before = ada.look()
    let_pass(100)
    bo.say("pass"), di.say("pass")
    assert ada.look() == before
    let_pass(HOUR)
    after = eventually(lambda: (state := ada.look())["ticket"] and state)
    assert (covers(ada), after["heard"]) == ([None] * 4, before["heard"])


def test_a_pause_ends_with_the_clock_and_covers_nobody(server, let_pass):
    players = seat(server)
    arrive(*players)
    play_a_round(players)
    let_pass(HOUR + 1)
    eventually(lambda: not players[0].look()["pause"])
    assert covers(players[0]) == [None, None]


def test_with_no_clock_a_bot_covers_one_who_has_gone_while_others_wait(server, let_pass):
    players = seat(server, clock=None)
    gone = asked(players)
    number = gone.look()["seat"]
    waiting = players[1 - number]
    arrive(gone)
    let_pass(24 * HOUR)
    assert after_a_while(server, waiting)["waiting_on"] == [number]  # Nobody was there to be kept waiting.
    with waiting.watch() as socket:
        receive(socket)
        after_a_while(server, waiting)
        let_pass(limits.GONE_SECONDS + 1)
        assert receive_until(socket, lambda state: state["ticket"])["seats"][number]["cover"] == "gone"
        arrive(gone)
        assert covers(gone) == [None, None]


def test_with_no_clock_nobody_moves_for_a_program(server, let_pass):
    players = seat(server, clock=None)
    waiting = players[1 - asked(players).look()["seat"]]
    with waiting.watch() as socket:
        before = receive(socket)
        let_pass(24 * HOUR)
        assert after_a_while(server, waiting) == before


@pytest.mark.slow
def test_a_game_rests_once_everyone_has_left(server):
    players = seat(server, clock=None)
    mover = asked(players)
    other = players[1 - mover.look()["seat"]]
    other.do("/leave"), mover.do("/leave")
    assert after_a_while(server, mover)["ticket"]
    mover.play()
    assert sorted(covers(mover), key=str) == [None, "left"]
    play_out([mover])


def test_conceding_ends_a_duel_and_is_noted_beside_the_moves(server):
    ada, bo = server.seat_people(game="devacurse")
    ada.say("keep")
    unanswered = bo.first_move()
    ada.do("/concede"), ada.do("/concede")
    state, record = bo.look(), bo.get("/record").json()
    assert (state["over"], state["winners"], state["scores"], state["ticket"]) == (True, [1], [0, 1], None)
    assert state["prompt"] == "Guest 0 conceded. You won."
    assert (record["moves"], record["concessions"]) == ([[0, "keep"]], [{"seat": 0, "after": 1}])
    assert (bo.post("/moves", unanswered).status_code, bo.post("/concede").status_code) == (422, 409)
    last = last_scene(server.http.post("/api/replays", json={"record": record, "viewer": 1}).json())
    assert (last["over"], last["winners"]) == (True, [1])


def test_conceding_any_other_game_hands_the_seat_to_a_bot_for_good(server):
    ada, bo = server.seat_people(track=3)
    bo.do("/concede")
    arrive(bo)
    assert (bo.post("/return").status_code, covers(ada)) == (409, [None, "conceded"])
    play_out([ada])
    record = ada.get("/record").json()
    assert record["concessions"] == [{"seat": 1, "after": 0}]
    assert grimdeck.load(record).record() == record


def test_coming_and_going_renews_the_clock_only_once_a_question(database, let_pass):
    with running_server(database, new_wait=lambda: 9999) as server:
        slow, deadlines = asked(seat(server)), []
        for _ in range(3):
            let_pass(100)
            slow.do("/leave"), slow.do("/return")
            deadlines.append(slow.look()["deadline"])
        assert len(set(deadlines)) == 1


@pytest.mark.parametrize(("query", "cover"), [("", None), ("?present=false", "gone")])
def test_a_look_counts_as_presence_unless_it_says_otherwise(server, let_pass, query, cover):
    players = seat(server, clock=None)
    number = players[0].look()["waiting_on"][0]
    away, waiting = players[number], players[1 - number]
    arrive(away)
    with waiting.watch() as socket:
        receive(socket)
        for _ in range(2):
            away.get(query).raise_for_status()
            let_pass(0.6 * limits.GONE_SECONDS)
        if cover:
            eventually(lambda: covers(waiting)[number] == cover)
        else:
            assert after_a_while(server, waiting)["seats"][number]["cover"] is None


def test_a_socket_that_only_reconnects_leaves_the_bot_playing(server):
    ada, _ = seat(server)
    ada.do("/leave")
    with ada.watch(returning=False) as socket:
        assert receive(socket)["seats"][0]["cover"] == "left"


def test_a_pause_has_a_time_limit_of_its_own(server):
    players = seat(server, clock=30)
    arrive(*players)
    assert players[0].look()["time_limit"] == 30
    play_a_round(players)
    assert players[0].look()["time_limit"] == limits.PAUSE_SECONDS


def test_one_who_conceded_is_not_told_that_they_won(database):
    with running_server(database, new_position=one_trick_from_a_win) as server:
        ada, bo = server.seat_people()
        ada.do("/concede")
        play_out([bo])
        assert ada.look()["winners"] == [0, 1]
        assert ada.look()["prompt"] == "You conceded, and a bot played your seat to the end."
        assert "conceded" not in bo.look()["prompt"]
