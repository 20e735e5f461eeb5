import copy
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import grimdeck
from tests.conformance.games import finished

GAME = "dark-trickery"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "dark-trickey"}, "Unknown game 'dark-trickey'. Did you mean dark-trickery?"),
        ({"game": ["x"]}, "Unknown game"),
        ({"players": 7}, "players in Dark Trickery must be a whole number from 2 to 6, not 7"),
        ({"players": True}, "not True"),
        ({"players": "4"}, "not '4'"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"seed": 10**5000}, "seed must be a whole number"),
        ({"seed": 1.5}, "not 1.5"),
        ({"options": ["track"]}, "options must be an object"),
        ({"options": {"trak": 5}}, "Did you mean track?"),
        ({"options": {"track": 41}}, "track must be a whole number from 3 to 40, not 41"),
        ({"options": {"elder": "often"}}, "Choose from fixed or each-round"),
        ({"options": {"elder": None}}, "elder"),
        ({"position": 3}, "position must be an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(grimdeck.SetupError) as error:
        grimdeck.start(**{"game": GAME, **arguments})
    assert cause in str(error.value)


@given(st.none() | st.booleans() | st.floats() | st.text() | st.integers(4) | st.integers(max_value=-1))
def test_an_unknown_seat_is_refused_by_every_call(seat):
    match = grimdeck.start(GAME, seed=1)
    calls = [match.legal_moves, lambda s: match.play(s, "done"), lambda s: grimdeck.suggest(match, s)]
    for call in calls if seat is None else [*calls, match.view, match.events, match.sample]:
        with pytest.raises(grimdeck.MoveError, match="There is no seat"):
            call(seat)


@pytest.mark.parametrize("move", [None, 3, b"done", ["done"], "play " * 10**6], ids=type)
def test_a_move_must_be_a_line_of_text(move):
    match = grimdeck.start(GAME, seed=1)
    with pytest.raises(grimdeck.MoveError, match="one short line of text"):
        match.play(match.waiting_on()[0], move)


def test_a_seat_out_of_turn_is_told_who_is_asked():
    match = grimdeck.start(GAME, seed=1)
    asked = match.waiting_on()[0]
    with pytest.raises(grimdeck.MoveError, match=f"waits on seat {asked}"):
        match.play((asked + 1) % 4, "play ash-1")
    with pytest.raises(grimdeck.MoveError, match="The game is over"):
        finished(match, 1).play(0, "play ash-1")


def test_an_unknown_bot_is_named():
    match = grimdeck.start(GAME, seed=1)
    with pytest.raises(grimdeck.SetupError, match="Unknown bot 'genius'"):
        grimdeck.suggest(match, match.waiting_on()[0], bot="genius")


def test_a_game_with_no_seed_gets_a_long_one():
    seeds = {int(grimdeck.start(GAME).record()["seed"]) for _ in range(5)}
    assert len(seeds) == 5
    assert max(seeds) > 2**120


def test_a_match_keeps_its_own_copy_of_a_start_position():
    position = grimdeck.start(GAME, players=3, seed=1).position()
    match, kept = grimdeck.start(GAME, position=position), copy.deepcopy(position)
    position["hands"][0].clear()
    assert match.players == 3
    assert match.record()["position"] == kept


def test_copying_a_match_clones_it():
    match = grimdeck.start(GAME, seed=1)
    assert finished(copy.deepcopy(match), 1).over
    assert finished(copy.copy(match), 1).over
    assert match.record()["moves"] == []


def test_a_sample_has_no_record_to_give_the_seed_away():
    with pytest.raises(grimdeck.RecordError, match="sampled match has no record"):
        grimdeck.start(GAME, seed=1).sample(0, 1).record()


def test_importing_grimdeck_loads_no_server_or_lab_library():
    heavy = {"fastapi", "uvicorn", "pydantic", "sqlalchemy", "typer", "rich", "numpy", "pyspiel"}
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import grimdeck, sys; print(*sys.modules)"], text=True
    )
    assert not heavy & set(loaded.split())


@pytest.mark.parametrize(
    ("call", "given"),
    [
        ("parse", 5),
        ("parse", []),
        ("spell", 2**70),
        ("spell", -1),
        ("spell", 999),
        ("playout", -1),
        ("playout", "1"),
    ],
)
def test_a_bare_state_names_bad_input_too(call, given):
    with pytest.raises(grimdeck.GrimdeckError):
        getattr(grimdeck.start(GAME, seed=1).state(), call)(given)


def test_copying_a_bare_state_clones_it():
    state = grimdeck.start(GAME, seed=1).state()
    assert copy.copy(state).playout(1) == copy.deepcopy(state).playout(1) == state.playout(1)
