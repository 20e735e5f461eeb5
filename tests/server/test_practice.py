"""Take-backs with no other person at the table."""

import pytest

from tests.server.harness import eventually, play_out, running_server, when_asked
from tests.server.test_sealed import counter_in_seat_2
from tests.server.test_solo_tables import begin
from tests.server.test_take_back import ask_back


def choose(player):
    """Plays up to a real choice of one move, makes it, and gives the table as it was before."""
    while (state := when_asked(player))["forced"]:
        player.play()
    player.say(next(move for move in state["legal_moves"] if not move.startswith(("offer", "haggle"))))
    return state


def board(state):
    return state["view"], state["events"], state["legal_moves"]


@pytest.mark.parametrize(("game", "bots"), [("dark-trickery", 2), ("deabolik", 2), ("devacurse", 1)])
@pytest.mark.slow
def test_every_choice_can_be_taken_back_after_the_bots_have_answered(server, game, bots):
    ada = server.open_table("human", *["bot:easy"] * bots, game=game).sit(0)
    moments = [choose(ada) for _ in range(14)]
    when_asked(ada)
    assert not ada.look()["practice"]
    for moment in reversed(moments):
        ask_back(ada).raise_for_status()
        # A bot that was asked along with Ada answers again, perhaps otherwise.
        if moment["waiting_on"] == [0]:
            assert board(ada.look()) == board(moment)
    assert (ada.look()["practice"], ada.look()["undoable"]) == (True, None)


def test_practice_is_foretold_can_be_declined_and_outlives_a_restart(database):
    with running_server(database) as server:
        ada = server.open_table("human", "bot:easy").sit(0)
        choose(ada)
        undoable = eventually(lambda: (found := ada.look()["undoable"])["practice"] and found)
        refused = ada.post("/take-back", {"ticket": undoable["ticket"], "practice": False})
        assert (refused.status_code, ada.look()["practice"]) == (409, False)
        ada.do("/take-back", ticket=undoable["ticket"]), ada.do("/take-back", ticket=undoable["ticket"])
    with running_server(database) as server:
        state = server.reconnect(ada).look()
        assert (state["practice"], state["take_backs"]) == (True, 1)


def test_a_take_back_that_crosses_nothing_hidden_is_no_practice(database):
    with running_server(database, new_position=counter_in_seat_2) as server:
        ada = server.open_table("human", *["bot:easy"] * 3, game="deabolik").sit(0)
        ada.say("cast quarrel 1 2")
        eventually(lambda: ada.look()["ticket"])
        assert ada.look()["undoable"]["practice"]

        bo = server.open_table("human", *["bot:easy"] * 3, game="deabolik").sit(0)
        bo.say("done")
        when_asked(bo)
        bo.do("/take-back", ticket=bo.look()["undoable"]["ticket"], practice=False)
        assert (bo.look()["practice"], bo.look()["take_backs"]) == (False, 1)


def test_the_end_can_be_taken_back_until_there_is_a_rematch(server):
    ada = server.open_table("human", "bot:easy", track=3).sit(0)
    play_out([ada])
    ask_back(ada).raise_for_status()
    assert (ada.look()["over"], ada.look()["practice"], ada.get("/record").status_code) == (False, True, 409)
    play_out([ada])
    rematch = ada.at(ada.do("/rematch")["id"])
    assert ada.look()["undoable"] is None
    assert not rematch.sit(0).look()["practice"]


def test_a_friend_whom_a_bot_covers_still_has_secrets(server):
    ada, bo = server.seat_people()
    bo.do("/leave")
    # Only when she ends a trick and takes it does no card of Bo's follow hers.
    assert any(choose(ada) and when_asked(ada)["undoable"] is None for _ in range(3))


def test_a_tutorial_takes_its_lessons_up_again(server):
    ada = begin(server, "dark-trickery", "tutorial")
    before = when_asked(ada)
    taught = before["tutorial"]["due"][-1]["move"]
    ada.say(next(move for move in before["legal_moves"] if move != taught))
    assert when_asked(ada)["tutorial"]["due"] is None
    ask_back(ada).raise_for_status()
    assert ada.look()["tutorial"] == before["tutorial"]
