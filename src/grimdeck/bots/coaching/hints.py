"""A hint: the best few moves, with their chances and reasons."""

from statistics import fmean

from grimdeck.bots.coaching.evaluator import Advice, MoveEvaluator
from grimdeck.bots.deadline import Deadline, OutOfTimeError
from grimdeck.match.match import Match

MOVES = 3
EFFORT = 20
SHARE_FOR_REASONS = 0.3


def hint(match: Match, seat: int, seed: int | None = None, deadline: Deadline | None = None) -> list[Advice]:
    """The best first. Where simulations cannot tell moves apart, there is only the heuristic's own move."""
    evaluator = MoveEvaluator(match, seat, seed, deadline)
    if deadline:
        deadline.reserve(SHARE_FOR_REASONS)
    chances = _chances(evaluator)
    if deadline:
        deadline.reserve(0)
    best = sorted(chances, key=lambda action: -chances[action])[:MOVES]
    return evaluator.explain({action: chances[action] for action in best})


def _chances(evaluator: MoveEvaluator) -> dict[int, float]:
    usual = evaluator.heuristic_move
    try:
        actions = evaluator.contenders()
        results = evaluator.weigh(actions, EFFORT if len(actions) > 1 else 1)
    except OutOfTimeError:
        return {usual: evaluator.static_chance()}
    chances = dict(zip(actions, map(fmean, results), strict=True))
    # As in a bot's search, mere noise should seldom overrule the heuristic.
    return chances | {usual: min(chances[usual] + evaluator.heuristic.benefit_of_doubt(), 1.0)}
