"""What the suite is told about a game, and its ways of playing one at random."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

import pytest

import grimdeck
from grimdeck.engine.log import Json
from grimdeck.match.match import Match
from grimdeck.match.registry import find_game

Move = tuple[int, str]


class Subject:
    game: str
    options: Sequence[Json] = ({},)
    """Each set is tried at every player count."""
    longest_game = 20_000
    """The moves within which random play must end."""
    few_secrets = False
    """So little is hidden at the start that two samples may well be the same."""
    revealing_events: Collection[str] = ()
    """The types of event in which twins may first differ: those that deal or turn up a card."""

    def check_material(self, match: Match) -> None:
        """Assert that no card or token has been lost or doubled."""

    def twin_positions(self, players: int, options: Json, seat: int, rng: Random) -> tuple[Json, Json]:
        """Two start positions that differ only in what `seat` cannot see."""
        pytest.skip("Give twin_positions, to check that no event tells a secret.")

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "players" in metafunc.fixturenames:
            game = find_game(self.game)
            metafunc.parametrize("players", range(game.min_players, game.max_players + 1))

    def _moments(self, players: int, seed: int = 0, every: int = 1) -> Iterator[tuple[Match, Random]]:
        """One random game for each set of options, paused at about one question in `every`, and at its end.

        A game too short to be paused so is played again, and paused once.
        """
        for number, options in enumerate(self.options):
            rng, paused = Random(f"{seed} {number}"), False
            match = grimdeck.start(self.game, players, rng.getrandbits(128), options)
            for _ in range(self.longest_game):
                if match.over:
                    break
                if rng.randrange(every) == 0:
                    paused = True
                    yield match, rng
                match.play(*random_move(match, rng))
            assert match.over, f"Random play went on for {self.longest_game:,} moves."
            if not paused:
                record = match.record()
                moves = record["moves"]
                yield grimdeck.load(record | {"moves": moves[: rng.randrange(len(moves))]}), rng
            yield match, rng


def random_move(match: Match, rng: Random) -> Move:
    seat = rng.choice(match.waiting_on())
    return seat, rng.choice(match.legal_moves(seat))


def finished(match: Match, seed: int) -> Match:
    rng = Random(seed)
    while not match.over:
        match.play(*random_move(match, rng))
    return match


def viewers(match: Match) -> list[int | None]:
    return [*range(match.players), None]


def names_at(match: Match) -> list[str]:
    return [f"Player {seat}" for seat in range(match.players)]


def everything(match: Match) -> object:
    """All that can be read from a match."""
    seen = [(match.view(viewer), match.events(viewer)) for viewer in viewers(match)]
    return match.position(), match.waiting_on(), match.scores(), seen
