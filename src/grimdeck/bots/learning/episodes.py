"""Self-play: games that turn into examples for a bot's two networks.

At a few choices of each game, the likely moves are each played out to the next round, with the same cards
and luck. The differences teach the moves' network, which so distils a search. The positions' network learns
each round's chance from those that followed it, by TD(lambda).
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.learning.examples import Examples
from grimdeck.bots.learning.trained import TrainedHeuristic
from grimdeck.bots.simulator import Simulator
from grimdeck.engine.chance import Chance
from grimdeck.engine.features import Inputs
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.match.record import MAX_MOVES

# A share. The choices of one game are alike, so more games teach more than more choices.
_CHOICES_TRIED: Final = 0.14
_WORTH_A_TRY: Final = 8.0  # Points short of the best rating.
_MOST_TRIED: Final = 5
_LAMBDA: Final = 0.6
# A search also judges positions that good play never reaches, so some rounds are played carelessly.
_CARELESS_ROUNDS: Final = 0.08
_CARELESS_MOVES: Final = 0.2
_MOVES_BEFORE_EXPLORING: Final = 5000  # A network that has played so many may be repeating itself.


@final
class _Round:
    def __init__(self, positions: list[Inputs], is_careless: bool) -> None:
        self.positions = positions
        """One for each seat that is judged."""
        self.is_careless = is_careless


@final
class Episode:
    """One game. The `learner` is among the `players`, who read only what their seats know of the state."""

    def __init__(self, learner: TrainedHeuristic, players: list[Heuristic], chance: Chance) -> None:
        self.learner = learner
        self.players = players
        self.chance = chance
        self._rounds: list[_Round] = []
        self._choices: list[tuple[State, int]] = []

    def play(self, state: State, judged: list[int], is_evaluation: bool) -> None:
        """To the end. `judged` are the seats whose chances are to be learnt.

        An evaluation game measures the learner, and so has no careless rounds.
        """
        learner, chance, is_careless = self.learner, self.chance, False
        now, as_rollout = learner.round_of(state), learner.features.trains_on_rollouts and not is_evaluation
        for made in range(MAX_MOVES):
            waiting = state.waiting_on()
            if not waiting:
                return
            if learner.round_of(state) != now:
                now, is_careless = (
                    learner.round_of(state),
                    not is_evaluation and chance.fraction() < _CARELESS_ROUNDS,
                )
                positions = [learner.describe_position(state, seat) for seat in judged]
                self._rounds.append(_Round(positions, is_careless))
            seat = waiting[chance.below(len(waiting))]
            if self.players[seat] is learner:
                explores = is_careless or made > _MOVES_BEFORE_EXPLORING
                self._move(state, seat, as_rollout, explores and chance.fraction() < _CARELESS_MOVES)
            elif as_rollout:
                self.players[seat].play_in_rollout(state, seat, chance)
            else:
                state.apply(seat, self.players[seat].choose(state, seat, chance))
        raise RuntimeError(f"The game has not ended after {MAX_MOVES} moves.")

    def _move(self, state: State, seat: i64, as_rollout: bool, at_random: bool) -> None:
        inputs = self.learner.describe_moves(state, seat, as_rollout)
        if len(inputs.actions) > 1 and self.chance.fraction() < _CHOICES_TRIED:
            self._choices.append((state.clone(), seat))
        chosen = self.chance.below(len(inputs.actions)) if at_random else self.learner.best_of(inputs)
        inputs.play(chosen, state, seat)

    def add_choices(self, examples: Examples) -> None:
        """Rollouts use the same network, so some choices are described as a rollout would."""
        simulator = Simulator(self.learner, self.players)
        simulator.horizons = 1
        for state, seat in self._choices:
            inputs = self.learner.describe_moves(state, seat, self.chance.below(3) == 0)
            tried = self.learner.ranked(inputs).best_first(_WORTH_A_TRY, _MOST_TRIED)
            if len(tried) > 1:
                plans = [inputs.plan(candidate) for candidate in tried]
                examples.add(inputs, tried, simulator.results(state, seat, plans, self.chance))

    def add_positions(self, examples: Examples, results: list[float]) -> None:
        """`results` are the judged seats'. What followed a careless round says nothing of its start."""
        only = vec[i64]([0])
        for place, result in enumerate(results):
            later = result
            for each in reversed(self._rounds):
                position = each.positions[place]
                expected = self.learner.chance_in(position)
                if each.is_careless:
                    later = expected
                else:
                    examples.add(position, only, [later])
                    later = expected + _LAMBDA * (later - expected)
