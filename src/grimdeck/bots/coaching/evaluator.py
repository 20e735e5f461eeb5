"""Estimates and explains a seat's moves, by simulations in worlds that fit what the seat knows."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from grimdeck.bots.deadline import Deadline, OutOfTimeError, check
from grimdeck.bots.levels import chance_for, expert_for
from grimdeck.bots.search import appraise
from grimdeck.engine.audience import only
from grimdeck.engine.chance import Chance
from grimdeck.engine.coach import Future
from grimdeck.engine.log import Log
from grimdeck.engine.state import State
from grimdeck.match.match import Match
from grimdeck.match.scene import offered_move

FEW_MOVES = 12
FUTURES = 60
BATCHES = 12
NO_TIME = "There was no time to work out what this leads to."


@dataclass(frozen=True)
class Advice:
    move: str
    label: str
    """The move in words."""
    chance: float
    """The estimated chance of winning after it, from 0 to 1."""
    reason: str
    then: list[str]
    """The small moves that finish it, such as an offer's terms."""


class MoveEvaluator:
    """Like a bot, it keeps nothing of the match but the seat's `InformationSet`."""

    def __init__(self, match: Match, seat: int, seed: int | None, deadline: Deadline | None = None) -> None:
        self.seat = match._check_asked(seat)
        self._game = match._setup.game
        self._names = ["You" if other == seat else f"Seat {other}" for other in range(match.players)]
        self.coach = self._game.coach
        self.heuristic = expert_for(self._game)
        info = match._beliefs.information_set(seat, whole_view=True)
        self.view, self._actions, self._sampler = info.view, info.actions, info.sampler
        self._chance = chance_for(match, seat, seed)
        self._world = self._sampler.draw(self._chance)
        self._deadline = deadline
        if deadline:
            deadline.begin_step()
        self.heuristic_move = self.heuristic.choose(self._world, seat, self._chance)

    def can_judge(self, action: int) -> bool:
        return self.coach.can_judge(self.view, self._world.spell(action))

    def contenders(self) -> list[int]:
        """The heuristic's choice, then its rivals: all moves if they are few, or else the bots' own."""
        if not self.can_judge(self.heuristic_move):
            return [self.heuristic_move]
        rivals = [action for action in self._actions if self.can_judge(action)]
        if len(rivals) > FEW_MOVES:
            check(self._deadline)
            close = self.heuristic.candidates(self._world, self.seat, self._chance)
            rivals = [action for action in close if action in rivals][:FEW_MOVES]
        return list(dict.fromkeys([self.heuristic_move, *rivals]))

    def weigh(self, actions: list[int], effort: float) -> list[list[float]]:
        """Each action's mean result in each batch of worlds, for `effort` times `normal`'s simulations.

        Worlds in a row are a little alike, so it is batches, not worlds, whose spread tells the noise.
        Raises OutOfTimeError if there was no time for even one world.
        """
        check(self._deadline)
        budget = effort * int(self.heuristic.simulations(self._world))
        size = max(1, round(budget / (len(actions) * BATCHES)))
        worlds = appraise(
            self._sampler, self.seat, self.heuristic, actions, size * BATCHES, self._chance, self._deadline
        )
        if not worlds:
            raise OutOfTimeError
        size = min(size, len(worlds))
        return [
            [sum(results[end - size : end]) / size for end in range(size, len(worlds) + 1, size)]
            for results in zip(*worlds, strict=True)
        ]

    def static_chance(self) -> float:
        """The chance of winning as the position looks, with no simulation."""
        return self.heuristic.evaluate(self._world, self.seat)

    def explain(self, chances: Mapping[int, float]) -> list[Advice]:
        """Every move is explained in the same worlds, so that reasons differ only where the moves do."""
        worlds: list[list[Future]] = []
        with suppress(OutOfTimeError):
            for _ in range(FUTURES):
                check(self._deadline)
                world, luck = self._sampler.draw(self._chance), self._chance.fork()
                worlds.append([self._future(world.clone(), action, luck.clone()) for action in chances])
        return [
            self._advice(action, chance, [futures[place] for futures in worlds])
            for place, (action, chance) in enumerate(chances.items())
        ]

    def _advice(self, action: int, chance: float, futures: list[Future]) -> Advice:
        move = self._world.spell(action)
        label = offered_move(self._game, self.view, self._names, action, move).label
        if not futures:
            return Advice(move, label, chance, NO_TIME, [])
        reason = self.coach.reason(self.view, move, futures)
        return Advice(move, label, chance, reason, self.coach.rest_of(move, futures[0]))

    def _future(self, world: State, action: int, luck: Chance) -> Future:
        log, mover, read = Log(), self.seat, 0
        world.log = log
        while True:
            world.apply(mover, action)
            mover = world.to_move()
            if mover < 0 or any(self.coach.settles(event.facts) for event in log.events[read:]):
                return log.seen_by(only(self.seat))
            check(self._deadline)
            action, read = self.heuristic.choose(world, mover, luck), len(log.events)
