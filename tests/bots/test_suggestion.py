import gc
import pickle
from types import FunctionType, ModuleType

import pytest

import grimdeck
from grimdeck.engine.log import Event
from tests.our_games import GAME_NAMES


def midgame(game="dark-trickery"):
    """A match in which a seat has a real choice, and that seat."""
    match = grimdeck.start(game, seed=5)
    while len(match.record()["moves"]) < 12 or len(match.legal_moves(match.waiting_on()[0])) < 2:
        match.play(seat := match.waiting_on()[0], grimdeck.suggest(match, seat, "random", seed=1))
    return match, match.waiting_on()[0]


def turn_of(match, seat, seed=1):
    turns = []
    grimdeck.suggest(match, seat, lambda turn: turns.append(turn) or turn.legal_moves[0], seed)
    return turns[0]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_turn_holds_what_the_seat_knows(game):
    match, seat = midgame(game)
    turn = turn_of(match, seat)
    assert (turn.game, turn.players, turn.options, turn.seat) == (game, match.players, match.options, seat)
    assert (turn.view, turn.events) == (match.view(seat), match.events(seat))
    assert turn.legal_moves == match.legal_moves(seat)
    turn.view.clear()
    worlds = [turn.sample() for _ in range(3)]
    assert [world.view(seat) for world in worlds] == [match.view(seat)] * 3
    assert worlds[0].position() != worlds[1].position() != match.position()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_nothing_in_a_turn_leads_to_a_secret(game):
    match, seat = midgame(game)
    reached, edge = {}, [turn_of(match, seat)]
    while edge:
        if id(thing := edge.pop()) not in reached and not isinstance(thing, type | ModuleType | FunctionType):
            reached[id(thing)] = thing
            edge += gc.get_referents(thing)
    assert not {id(match), id(match._state), id(match._state.chance), id(match._log)} & reached.keys()
    events = [thing for thing in reached.values() if isinstance(thing, Event)]
    assert len(events) == len(match.events(seat))


def test_the_seed_repeats_and_is_new_at_each_turn():
    match, seat = midgame()
    opening = grimdeck.start("dark-trickery", seed=5)
    assert turn_of(match, seat).seed == turn_of(match, seat).seed != turn_of(match, seat, 2).seed
    assert turn_of(match, seat).seed != turn_of(opening, opening.waiting_on()[0]).seed


def test_a_bot_is_a_name_a_function_or_a_class(site):
    import their_bots

    site.install("theirs", "bot", {"eager": "their_bots:first"})
    match, seat = midgame("devacurse")
    bots = ["eager", "their_bots:first", their_bots.first, "their_bots:Duellist", their_bots.Duellist]
    first, *_, last = match.legal_moves(seat)
    assert [grimdeck.suggest(match, seat, bot) for bot in bots] == [first] * 3 + [last] * 2


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("their_bots:cheat", "play aces"),
        ("their_bots:clumsy", "ZeroDivisionError: division by zero (their_bots.py, line 20)"),
        (lambda turn: None, "A move is one short line of text, not None"),
        (lambda turn: turn.legal_moves.append("done") or "done", "'done' is not legal"),
    ],
)
def test_a_fault_is_reported_with_the_record(site, bot, cause):
    match, seat = midgame()
    before = match.record()
    with pytest.raises(grimdeck.BotError) as fault:
        grimdeck.suggest(match, seat, bot, seed=3)
    error = pickle.loads(pickle.dumps(fault.value))
    assert cause in str(error)
    assert (error.record, error.seat, error.seed, match.record()) == (before, seat, 3, before)


def test_a_name_that_is_defined_again_stands_for_the_new_bot(site):
    import their_bots

    match, seat = midgame()
    assert grimdeck.suggest(match, seat, "their_bots:first") == match.legal_moves(seat)[0]
    their_bots.first = lambda turn: turn.legal_moves[-1]
    assert grimdeck.suggest(match, seat, "their_bots:first") == match.legal_moves(seat)[-1]


def test_a_class_is_made_once():
    made = []

    class Heavy:
        def __init__(self):
            made.append(self)

        def __call__(self, turn):
            return turn.legal_moves[0]

    for _ in range(2):
        grimdeck.suggest(*midgame(), Heavy)
    assert len(made) == 1
