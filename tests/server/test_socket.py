import pytest
from websockets.exceptions import ConnectionClosed

from grimdeck.server import limits
from grimdeck.server.tables.watchers import Watcher
from tests.server.club import Visitor, asked, hear, play_out


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    return closed.value.rcvd.code


def test_a_socket_tells_of_each_arrival_and_then_the_deal(club):
    spectator = club.open_table("human", "human", "human")
    ada = spectator.sit(0)
    with ada.watch() as socket:
        assert hear(socket) == ada.look()
        spectator.sit(1, "Bo")
        assert hear(socket)["seats"][1]["name"] == "Bo"
        spectator.sit(2, "Cy")
        assert hear(socket) == ada.look()


def test_each_move_is_one_message_and_together_they_are_the_log(club):
    ada, bo = club.seat_people(track=4)
    with ada.watch() as socket, ada.watch() as other_tab:
        first = hear(socket)
        assert hear(other_tab) == first
        messages = [hear(socket) for _ in play_out([ada, bo])]
        assert [hear(other_tab) for _ in messages] == messages
        events = [event for message in [first, *messages] for event in message["events"]]
        assert {**messages[-1], "events": events} == ada.look()

        rematch = bo.post("/rematch", {"same_deal": False}).json()["id"]
        assert hear(socket) == {**messages[-1], "events": [], "rematch": rematch}


def test_a_socket_that_comes_back_gets_what_it_missed(club):
    players = club.seat_people()
    with players[0].watch() as socket:
        before = hear(socket)
    for _ in range(3):
        asked(players).play()
    with players[0].watch(since=before["cursor"]) as socket:
        assert before["events"] + hear(socket)["events"] == players[0].look()["events"]


def test_a_cursor_from_the_future_does_not_silence_the_socket(club):
    players = club.seat_people()
    with players[0].watch(since=9999) as socket:
        assert hear(socket)["events"] == []
        asked(players).play()
        assert hear(socket)["events"][0]["type"] == "play"


def test_an_unknown_table_and_a_wrong_token_have_their_close_codes(club):
    with Visitor(club.http, "nowhere").watch() as socket:
        assert close_code(socket) == 4404
    with Visitor(club.http, club.seat_people()[0].table, "wrong").watch() as socket:
        assert close_code(socket) == 4401


@pytest.mark.parametrize(
    "hello",
    ["", "hi", "[]", b"{}", '{"since": -1}', '{"since": true}', '{"token": 1}', r'{"token": "\ud800"}'],
)
def test_a_bad_hello_is_closed(club, hello):
    with club.open_table("human", "human").dial() as socket:
        socket.send(hello)
        assert close_code(socket) == 4400


def test_a_socket_that_says_nothing_is_closed(club, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    with club.open_table("human", "human").dial() as socket:
        assert close_code(socket) == 4400


def test_a_large_frame_is_closed(club):
    with club.open_table("human", "human").dial() as socket:
        socket.send(" " * (limits.MAX_FRAME_BYTES + 1))
        assert close_code(socket) == 1009


def test_a_crowd_of_spectators_does_not_shut_a_player_out(club, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_A_VIEWER", 1)
    ada, _ = club.seat_people()
    spectator = Visitor(club.http, ada.table)
    with spectator.watch() as first:
        hear(first)
        with spectator.watch() as second, ada.watch() as own:
            assert close_code(second) == 1013
            assert hear(own)["seat"] == 0


def test_a_socket_that_falls_behind_is_let_go_and_play_goes_on(club, monkeypatch):
    class Stuck(Watcher):
        def __init__(self):
            super().__init__()
            self.messages.get = self.messages.join  # Its messages are never taken.

    players = club.seat_people()
    monkeypatch.setattr(limits, "MAX_UNSENT_MESSAGES", 2)
    with players[0].watch() as quick:
        hear(quick)
        monkeypatch.setattr("grimdeck.server.tables.watchers.Watcher", Stuck)
        with players[1].watch() as slow:
            for _ in range(5):
                asked(players).play()
                assert hear(quick)["events"]
            assert close_code(slow) == 1013
