"""Two tables that differ only in what seat 0 cannot know must send it, and a spectator, the same bytes."""

import json
from contextlib import ExitStack

from tests.server.harness import TIMEOUT, Client, running_server, without_times

SUITS = ["ash", "brine", "fang", "star", "void"]
SHARED = [
    ["ash-1", "ash-2", "ash-3", "brine-1", "brine-2", "brine-3"],
    ["ash-4", "ash-5", "brine-4", "brine-5"],
    ["ash-6", "ash-follower", "brine-6", "brine-follower"],
]


def position(second, third, elder_deck, rising_deck):
    return {
        "round": 1,
        "leader": 0,
        "hands": [SHARED[0], SHARED[1] + second, SHARED[2] + third],
        "culled": [],
        "trackers": dict.fromkeys(SUITS, 0),
        "knowledge": dict.fromkeys(SUITS, 0),
        "closed": [],
        "elder": 4,
        "elder_deck": elder_deck,
        "rising": "ash",
        "rising_deck": rising_deck,
    }


TWINS = [
    position(["star-1", "star-sign"], ["void-2", "fang-3"], [1, 2, 3, 5, 6], SUITS[1:]),
    position(["void-2", "fang-6"], ["star-4", "void-follower"], [6, 5, 3, 2, 1], SUITS[:0:-1]),
]


def open_move(state):
    """A move that is legal at both tables, and that gives no hidden card away."""
    shared = {f"play {card}" for card in SHARED[state["seat"]]} | {"leave"}
    return {"move": min(shared.intersection(state["legal_moves"])), "ticket": state["ticket"]}


def all_that_is_sent(server):
    players = server.seat_people(3)
    viewers = [players[0], Client(server.http, players[0].table)]
    sent = []
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewers[0].watch(changes=True, description=True))]
        sent.append(sockets[0].recv(TIMEOUT))  # The next frame tells of the spectator.
        sockets.append(stack.enter_context(viewers[1].watch(changes=True, description=True)))
        while True:
            sent += [socket.recv(TIMEOUT) for socket in sockets]
            sent += [viewer.get().text for viewer in viewers]
            state = json.loads(sent[-2])
            if state["view"]["trick_number"] == 5:
                break
            if state["ticket"]:
                for card in ("star-1", "void-2", "fang-6"):
                    guess = {"move": f"play {card}", "ticket": state["ticket"]}
                    sent.append(players[0].post("/moves", guess).text)
            player = players[state["waiting_on"][0]]
            player.post("/moves", open_move(player.look())).raise_for_status()
        sent += [viewer.get(path).text for viewer in viewers for path in ("?since=9&changes=true", "/record")]
    return [without_times(text).replace(players[0].table, "ID") for text in sent], players[1].look()["view"]


def test_hidden_cards_and_the_seed_leave_no_trace(database):
    with running_server(
        database, new_seed=iter([1, 2]).__next__, new_position=iter(TWINS).__next__
    ) as server:
        (first, first_secret), (second, second_secret) = all_that_is_sent(server), all_that_is_sent(server)
    assert first_secret != second_secret
    assert len(first) > 50
    assert first == second
