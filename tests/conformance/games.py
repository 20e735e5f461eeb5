"""Every game at every player count, and ways to play them at random."""

import random
from importlib import import_module

import pytest

import grimdeck
from grimdeck.match.catalogue import all_games, folder_of

every_table = pytest.mark.parametrize(
    ("game", "players"),
    [
        (game.name, players)
        for game in all_games()
        for players in range(game.min_players, game.max_players + 1)
    ],
)


def subject_of(game):
    """The module in which a game's tests say how to check its material and make twins."""
    return import_module(f"tests.games.{folder_of(game)}.subject")


def random_move(match, rng):
    seat = rng.choice(match.waiting_on())
    return seat, rng.choice(match.legal_moves(seat))


def moments(game, players, seed=0, every=1):
    """One random game for each set of options, paused at about one question in `every`, and at its end."""
    subject = subject_of(game)
    for number, options in enumerate(subject.OPTIONS):
        rng = random.Random(f"{seed} {number}")
        match = grimdeck.start(game, players, rng.getrandbits(128), options)
        for _ in range(subject.LONGEST_GAME):
            if match.over:
                break
            if rng.randrange(every) == 0:
                yield match, rng
            match.play(*random_move(match, rng))
        assert match.over
        yield match, rng


def viewers(match):
    return [*range(match.players), None]


def everything(match):
    """All that can be read from a match."""
    seen = [(match.view(viewer), match.events(viewer)) for viewer in viewers(match)]
    return match.position(), match.waiting_on(), match.scores(), seen


def finished(match, seed):
    rng = random.Random(seed)
    while not match.over:
        match.play(*random_move(match, rng))
    return match
