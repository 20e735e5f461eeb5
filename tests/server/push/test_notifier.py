import pytest

from grimdeck.server import limits
from tests.server.drafters import pod_of, with_decks
from tests.server.harness import Client, asked, eventually, play_out, receive, running_server
from tests.server.push.subscribers import PUSH, Subscriber, seat_subscribers, settle
from tests.server.test_sealed import QUARREL, counter_in_seat_2

DAY = 24 * 3600


def titles(browsers):
    return [browser.device.titles() for browser in browsers]


def in_turn(players, browsers):
    """Both lists, beginning with the seat that is asked."""
    first = players.index(asked(players))
    return players[first:] + players[:first], browsers[first:] + browsers[:first]


def test_each_turn_is_told_once_whatever_else_happens(server, service):
    (ada, bo), browsers = in_turn(*seat_subscribers(server, service))
    settle(server)
    before = titles(browsers)
    assert before[0] == ["Your move"]
    bo.do("/leave")
    with ada.watch() as socket:
        receive(socket)
    eventually(lambda: not server.table(ada).presence.seats)
    settle(server)
    assert titles(browsers) == before


def test_a_player_at_the_table_is_told_only_once_they_leave_their_turn_unplayed(server, service):
    (ada, bo), browsers = in_turn(*seat_subscribers(server, service))
    settle(server)
    with bo.watch() as socket:
        receive(socket)
        ada.play()
        settle(server)
        assert titles(browsers) == [["Your move"], ["The game has started"]]
    eventually(lambda: titles(browsers)[1] == ["The game has started", "Your move"])


def test_a_player_who_is_back_within_the_delay_is_not_told(server, service, monkeypatch):
    (ada, bo), browsers = in_turn(*seat_subscribers(server, service))
    settle(server)
    monkeypatch.setattr(limits, "PUSH_DELAY_SECONDS", DAY)
    ada.play()
    with bo.watch() as socket:
        receive(socket)
        settle(server)
        assert titles(browsers)[1] == ["The game has started"]
        monkeypatch.setattr(limits, "PUSH_DELAY_SECONDS", 0)


def test_the_end_and_a_rematch_are_told_to_those_who_did_not_see_them(server, service):
    players, browsers = seat_subscribers(server, service, track=4)
    with players[0].watch() as socket:
        receive(socket)
        play_out(players)
        settle(server)
        players[0].do("/rematch", same_deal=False)
    eventually(lambda: not server.table(players[0]).presence.seats)
    settle(server)
    saw, missed = titles(browsers)
    assert missed[-2:] == ["The game is over", "A rematch?"]
    assert set(saw).isdisjoint(missed[-2:])


def test_a_take_back_and_a_clock_that_ran_out_are_told(server, service, let_pass):
    players, browsers = in_turn(*seat_subscribers(server, service, 3, clock=DAY))
    settle(server)
    move = players[0].play()
    players[0].do("/take-back", ticket=move["ticket"])
    settle(server)
    assert [told[1:] for told in titles(browsers)] == [[], ["Your move"], ["Allow a take-back?"]]
    let_pass(DAY + 1)
    eventually(lambda: titles(browsers)[1][2:] == ["Your time ran out"])


def test_a_counter_window_tells_everyone_alike_and_nobody_of_an_answer(database, service):
    with running_server(database, may_push_to=service.owns, new_position=counter_in_seat_2) as server:
        (caster, first, holder, last), browsers = seat_subscribers(server, service, 4, game="deabolik")
        settle(server)
        caster.say(QUARREL)
        settle(server)
        told = [["Your move"], *[["The game has started", "Your move"]] * 3]
        assert titles(browsers) == told
        assert len({len(browser.device.pushes[-1].body) for browser in browsers[1:]}) == 1
        since = last.look()["awaited_since"]
        first.say("pass")
        holder.say("counter")
        settle(server)
        assert titles(browsers) == told
        assert [player.look()["awaited_since"] for player in (caster, first, last)] == [None, None, since]


def test_a_window_that_was_passed_in_advance_is_no_turn(database, service):
    seams = {"may_push_to": service.owns, "new_position": counter_in_seat_2, "new_wait": lambda: DAY}
    with running_server(database, **seams) as server:
        (caster, passer, *_), browsers = seat_subscribers(server, service, 4, game="deabolik")
        passer.do("/standing-pass", scope="game")
        caster.say(QUARREL)
        settle(server)
        assert ["Your move" in told for told in titles(browsers)[1:]] == [False, True, True]


def test_only_a_profile_with_the_seats_token_is_told(server, service):
    players = server.seat_people()
    mover = asked(players)
    nosy = (
        Subscriber(server, service.new_device()).subscribe().keep(Client(server.http, mover.table, "guess"))
    )
    rival = Subscriber(server, service.new_device()).subscribe().keep(mover)
    both = [player.token for player in players]
    shared = Subscriber(server, service.new_device()).subscribe().keep(mover, shared=both)
    mover.play()
    settle(server)
    assert titles([nosy, rival, shared]) == [[], [], []]


def test_a_game_against_bots_sends_nothing(server, service):
    browser = Subscriber(server, service.new_device()).subscribe()
    ada = server.open_table("human", "bot:random").sit(0)
    browser.keep(ada)
    eventually(lambda: ada.look()["ticket"])
    ada.play()
    eventually(lambda: ada.look()["ticket"])
    settle(server)
    assert browser.device.pushes == []


@pytest.mark.slow
def test_a_restart_keeps_the_keys_and_tells_only_what_was_left_untold(url, service, monkeypatch):
    with running_server(url, may_push_to=service.owns) as server:
        (ada, _), browsers = in_turn(*seat_subscribers(server, service))
        key = browsers[0].ask("GET", PUSH).json()
        settle(server)
        monkeypatch.setattr(limits, "PUSH_DELAY_SECONDS", DAY)
        ada.play()
    monkeypatch.setattr(limits, "PUSH_DELAY_SECONDS", 0)
    with running_server(url, may_push_to=service.owns):
        eventually(lambda: len(browsers[1].device.pushes) == 2)
    with running_server(url, may_push_to=service.owns) as server:
        server.reconnect(ada).look()
        settle(server)
        assert Subscriber(server, None).ask("GET", PUSH).json() == key
    assert titles(browsers) == [["Your move"], ["The game has started", "Your move"]]


def test_two_processes_share_their_keys_and_tell_a_turn_once(shared_url, service):
    with (
        running_server(shared_url, may_push_to=service.owns) as one,
        running_server(shared_url, may_push_to=service.owns) as other,
    ):
        assert one.app.state.services.push.public_key == other.app.state.services.push.public_key
        (ada, bo), browsers = in_turn(*seat_subscribers(one, service))
        other.reconnect(ada).look()
        settle(one, other)
        with other.reconnect(bo).watch():
            eventually(lambda: one.table(ada).presence.seats)
            ada.play()
            other.reconnect(ada).look()
            settle(one, other)
            assert titles(browsers) == [["Your move"], ["The game has started"]]
        eventually(lambda: not one.table(ada).presence.seats)
        settle(one, other)
    assert titles(browsers)[1] == ["The game has started", "Your move"]


def test_a_drafter_is_told_of_a_duel_that_their_rival_has_opened(server, service):
    ada, bo = with_decks(*pod_of(server, "Bo"))
    browser = Subscriber(server, service.new_device()).subscribe()
    key = {"game": "devacurse", "token": bo.token, "at": 0}
    browser.ask("PATCH", "/api/profile", {"drafts": {bo.draft: key}}).raise_for_status()
    ada.duel()
    assert eventually(browser.device.titles) in (["The game has started"], ["Your move"])
