"""A hint: the best few moves, with their chances and reasons."""

from statistics import fmean

from grimdeck.bots.coaching.question import Advice, Question
from grimdeck.match.match import Match

MOVES = 3
EFFORT = 20


def hint(match: Match, seat: int, seed: int | None = None, seconds: float | None = None) -> list[Advice]:
    """The best first. There is only one where simulations cannot tell moves apart: the rule of thumb's."""
    question = Question(match, seat, seed)
    actions = question.contenders()
    results = question.weigh(actions, EFFORT if len(actions) > 1 else 1, seconds)
    chances = dict(zip(actions, map(fmean, results), strict=True))
    # As in a bot's search, mere noise should seldom overrule the rule of thumb.
    chances[question.habit] = min(chances[question.habit] + question.heuristic.benefit_of_doubt(), 1.0)
    best = sorted(actions, key=lambda action: -chances[action])[:MOVES]
    return [question.advice(action, chances[action]) for action in best]
