"""No game may tell a seat what it cannot know."""

import random

import grimdeck
from grimdeck.match.scene import scene
from tests.conformance.games import every_table, finished, moments, random_move, subject_of, viewers

pytestmark = every_table


def test_samples_fit_the_view(game, players):
    for match, rng in moments(game, players, every=4):
        seat = rng.choice(viewers(match))
        world = match.sample(seat, rng.getrandbits(32))
        assert world.view(seat) == match.view(seat)
        assert world.events(seat) == match.events(seat)
        assert seat is None or world.legal_moves(seat) == match.legal_moves(seat)
        assert world.waiting_on() == match.waiting_on()
        assert all(world.legal_moves(asked) for asked in world.waiting_on())
        subject_of(game).check_material(world)


def test_a_sample_is_a_whole_game_that_any_seat_can_sample_again(game, players):
    for match, rng in moments(game, players, every=50):
        world = match.sample(rng.choice(viewers(match)), 1)
        for _ in range(rng.randrange(20)):
            if not world.over:
                world.play(*random_move(world, rng))
        for seat in viewers(world):
            assert world.sample(seat, 2).view(seat) == world.view(seat)
        subject_of(game).check_material(finished(world, 1))


def test_a_bot_moves_in_a_sample_as_in_the_true_game(game, players):
    for match, rng in moments(game, players, every=100):
        for seat in match.waiting_on():
            world = match.sample(seat, rng.getrandbits(32))
            assert grimdeck.suggest(world, seat, seed=1) == grimdeck.suggest(match, seat, seed=1)


def test_samples_differ_with_their_seed(game, players):
    match = grimdeck.start(game, players, seed=1)
    positions = [str(each.position()) for each in [match, *(match.sample(0, seed) for seed in range(5))]]
    assert len(set(positions)) == 6


def known_to(seat, match):
    world = match.sample(seat, 5)
    future = world.state()
    bots = ("random", "easy", "normal") if seat in match.waiting_on() else ()
    return {
        "scene": scene(match, seat, list("ABCDEF")[: match.players]),
        "legal": match.legal_moves(seat),
        "sample": (world.position(), [world.events(other) for other in viewers(world)]),
        "future": (future.playout(1), future.scores()),
        "bots": [grimdeck.suggest(match, seat, bot, seed=2) for bot in bots],
    }


def test_twin_games_look_the_same_to_a_seat(game, players):
    """The twins get the same moves until one of those shows the seat a difference."""
    subject, compared = subject_of(game), 0
    for number in range(100):
        rng = random.Random(number)
        seat, options = rng.randrange(players), subject.OPTIONS[number % len(subject.OPTIONS)]
        positions = subject.twin_positions(players, options, seat, rng)
        first, second = (grimdeck.start(game, players, rng.getrandbits(128), options, p) for p in positions)
        assert first.position() != second.position()
        assert known_to(seat, first) == known_to(seat, second)
        for _ in range(60):
            mover = rng.choice(first.waiting_on())
            shared = [move for move in first.legal_moves(mover) if move in second.legal_moves(mover)]
            if not shared:
                break
            move = rng.choice(shared)
            first.play(mover, move)
            second.play(mover, move)
            if first.over or subject.reveals(first.events(seat), second.events(seat)):
                break
            assert known_to(seat, first) == known_to(seat, second)
            compared += 1
        if number >= 3 and compared >= 60:
            break
    assert compared >= 60
