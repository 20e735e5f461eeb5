"""Twin games of Deabolik, whose hidden cards and secret moves differ, look the same to an onlooker."""

from contextlib import ExitStack
from itertools import cycle

import pytest
from websockets.sync.client import ClientConnection

from tests.games.deabolik.table import position
from tests.server.deabolik import play_to, seat_devils
from tests.server.harness import TIMEOUT, Client, running_server, without_times

ONLOOKER = 3
TWINS = [
    position(["quarrel 6 6 7 8", "6 6 9 double-cross", "7 7 9 10", "8 8 8"]),
    position(["quarrel 6 6 7 9", "6 6 9 10", "7 7 8 double-cross", "8 8 8"]),
]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    database = tmp_path_factory.mktemp("twins") / "tables.db"
    with running_server(
        database, new_seed=cycle([1, 2]).__next__, new_position=cycle(TWINS).__next__
    ) as server:
        yield server


def heard_up_to_the_farewell(socket: ClientConnection) -> list[str]:
    heard = [socket.recv(TIMEOUT)]
    while "Farewell" not in heard[-1]:
        heard.append(socket.recv(TIMEOUT))
    return heard


def all_that_is_sent(server, moment, script):
    """What the onlooker and a spectator get, as a set over HTTP and message for message on a socket."""
    players = seat_devils(server, 4)
    play_to(players, moment[0], round=moment[1])
    onlooker = players[ONLOOKER]
    table = server.table(onlooker)
    viewers, answers = [onlooker, Client(server.http, onlooker.table)], set()
    with ExitStack() as stack:
        sockets, messages = [], []
        for viewer in viewers:
            sockets.append(stack.enter_context(viewer.watch()))
            messages.append(sockets[-1].recv(TIMEOUT))
        for step in script.split(", "):
            players[int(step[0])].say(step[2:])
            answers |= {viewer.get().text for viewer in viewers}
            # A ticket is easy to guess, so a seat that is not asked may still try its next one.
            for ticket in (table.play.tickets.current(ONLOOKER), "stale"):
                answers.add(onlooker.post("/moves", {"move": "counter", "ticket": ticket}).text)
        onlooker.do("/chat", text="Farewell")
        for socket in sockets:
            messages += heard_up_to_the_farewell(socket)
    sent = [
        [without_times(text).replace(onlooker.table, "ID") for text in texts] for texts in (answers, messages)
    ]
    return sorted(sent[0]), sent[1]


@pytest.mark.parametrize(
    ("moment", "first", "second"),
    [
        pytest.param(
            ("uniques", 1),
            "0 cast quarrel 1 2, 1 pass, 3 pass, 2 pass, 0 done",
            "0 cast quarrel 1 2, 3 pass, 2 pass, 1 pass, 0 done",
            id="who holds the counter, and the order of the passes",
        ),
        pytest.param(
            ("uniques", 2),
            "0 offer 1, 0 give horde-8, 0 ask horde-9, 0 send, 1 accept, 0 done",
            "0 offer 1, 0 ask horde-10, 0 give horde-9, 0 send, 1 accept, 0 done",
            id="the cards in a trade",
        ),
        pytest.param(
            ("uniques", 2),
            "0 offer 1, 0 cancel, 0 done",
            "0 offer 3, 0 give soul, 0 ask oath, 0 lead, 0 cancel, 0 done",
            id="a draft's partner and length",
        ),
        pytest.param(
            ("reinforce", 2),
            "0 reinforce horde-7 horde-8, 1 reinforce horde-9",
            "0 reinforce oath oath, 1 reinforce oath",
            id="Reinforcements of the same size",
        ),
    ],
)
def test_a_secret_leaves_no_trace(twins, moment, first, second):
    sent = [all_that_is_sent(twins, moment, script) for script in (first, second)]
    assert sent[0] == sent[1]
