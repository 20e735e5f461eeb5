"""A hint: the best few moves, with their chances and reasons."""

from statistics import fmean

from grimdeck.bots.coaching.evaluator import Advice, MoveEvaluator
from grimdeck.match.match import Match

MOVES = 3
EFFORT = 20


def hint(match: Match, seat: int, seed: int | None = None, seconds: float | None = None) -> list[Advice]:
    """The best first. There is only one where simulations cannot tell moves apart: the rule of thumb's."""
    evaluator = MoveEvaluator(match, seat, seed)
    actions = evaluator.contenders()
    results = evaluator.weigh(actions, EFFORT if len(actions) > 1 else 1, seconds)
    chances = dict(zip(actions, map(fmean, results), strict=True))
    # As in a bot's search, mere noise should seldom overrule the rule of thumb.
    chances[evaluator.heuristic_move] = min(
        chances[evaluator.heuristic_move] + evaluator.heuristic.benefit_of_doubt(), 1.0
    )
    best = sorted(actions, key=lambda action: -chances[action])[:MOVES]
    return [evaluator.advice(action, chances[action]) for action in best]
