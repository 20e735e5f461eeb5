"""No game may tell a seat what it cannot know."""

from collections.abc import Sequence
from random import Random

import pytest

import grimdeck
from grimdeck.conformance.subject import Subject, finished, names_at, random_move, viewers
from grimdeck.engine.log import Json
from grimdeck.match.match import Match
from grimdeck.match.scene import scene
from grimdeck.research.stepping.episode import plain_episode


class SecrecyTests(Subject):
    def test_samples_fit_the_view(self, players: int) -> None:
        for match, rng in self._moments(players, every=4):
            seat = rng.choice(viewers(match))
            world = match.sample(seat, rng.getrandbits(32))
            assert world.view(seat) == match.view(seat)
            assert world.events(seat) == match.events(seat)
            assert seat is None or world.legal_moves(seat) == match.legal_moves(seat)
            assert world.waiting_on() == match.waiting_on()
            assert all(world.legal_moves(asked) for asked in world.waiting_on())
            self.check_material(world)

    def test_an_observation_is_the_same_in_every_sample_and_numbers_every_move(self, players: int) -> None:
        for match, rng in self._moments(players, every=4):
            seat = rng.randrange(players)
            assert _encoded(seat, match.sample(seat, rng.getrandbits(32))) == _encoded(seat, match)

    def test_a_sample_is_a_whole_game_that_any_seat_can_sample_again(self, players: int) -> None:
        for match, rng in self._moments(players, every=50):
            world = match.sample(rng.choice(viewers(match)), 1)
            for _ in range(rng.randrange(20)):
                if not world.over:
                    world.play(*random_move(world, rng))
            for seat in viewers(world):
                assert world.sample(seat, 2).view(seat) == world.view(seat)
            self.check_material(finished(world, 1))

    def test_a_bot_moves_in_a_sample_as_in_the_true_game(self, players: int) -> None:
        for match, rng in self._moments(players, every=100):
            for seat in match.waiting_on():
                world = match.sample(seat, rng.getrandbits(32))
                assert grimdeck.suggest(world, seat, seed=1) == grimdeck.suggest(match, seat, seed=1)

    def test_samples_differ_with_their_seed(self, players: int) -> None:
        if self.few_secrets:
            pytest.skip("The game has few secrets.")
        match = grimdeck.start(self.game, players, seed=1)
        positions = [str(each.position()) for each in [match, *(match.sample(0, seed) for seed in range(5))]]
        assert len(set(positions)) == 6

    def test_twin_games_look_the_same_to_a_seat(self, players: int) -> None:
        """The twins get the same moves until one of those shows the seat a difference."""
        compared = 0
        for number in range(100):
            rng = Random(number)
            seat, options = rng.randrange(players), self.options[number % len(self.options)]
            positions = self.twin_positions(players, options, seat, rng)
            first, second = (
                grimdeck.start(self.game, players, rng.getrandbits(128), options, p) for p in positions
            )
            first._keep_recent_moves()
            second._keep_recent_moves()
            assert first.position() != second.position()
            assert _known_to(seat, first) == _known_to(seat, second)
            for _ in range(60):
                mover = rng.choice(first.waiting_on())
                shared = [move for move in first.legal_moves(mover) if move in second.legal_moves(mover)]
                if not shared:
                    break
                move, seen = rng.choice(shared), len(first.events(seat))
                first.play(mover, move)
                second.play(mover, move)
                parted_at = _first_difference(first.events(seat), second.events(seat))
                if first.over or parted_at in self.revealing_events:
                    break
                assert _known_to(seat, first, seen) == _known_to(seat, second, seen)
                compared += 1
            if number >= 3 and compared >= 60:
                break
        assert compared >= 60


def _known_to(seat: int, match: Match, seen: int = 0) -> Json:
    world = match.sample(seat, 5)
    future = world.state()
    bots = ("random", "easy", "normal") if seat in match.waiting_on() else ()
    return {
        "scene": scene(match, seat, names_at(match), described=True),
        "changes": scene(match, seat, names_at(match), since=seen, changes=True).events,
        "legal": match.legal_moves(seat),
        "encoded": _encoded(seat, match),
        "asked first": match.waiting_on()[0],
        "sample": (world.position(), [world.events(other) for other in viewers(world)]),
        "future": (future.playout(1), future.scores()),
        "bots": [grimdeck.suggest(match, seat, bot, seed=2) for bot in bots],
    }


def _encoded(seat: int, match: Match) -> tuple[bytes, list[int]]:
    episode = plain_episode(match)
    return bytes(episode.observation_of(seat).words), episode.numbers(seat)


def _first_difference(first: Sequence[Json], second: Sequence[Json]) -> str | None:
    return next((one["type"] for one, other in zip(first, second, strict=False) if one != other), None)
