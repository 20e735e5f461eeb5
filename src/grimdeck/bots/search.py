"""Monte Carlo search over sampled worlds, for any game.

Every candidate is played out in the same worlds with the same luck, so that only the candidates differ.
The worse half is dropped after each stage (sequential halving), which spends the budget on close calls.
"""

from time import monotonic

from mypy_extensions import i64

from grimdeck.engine.chance import Chance
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.knowledge.sampler import Sampler


def search(
    sampler: Sampler,
    seat: i64,
    heuristic: Heuristic,
    effort: i64,
    chance: Chance,
    seconds: float | None = None,
) -> int:
    """The best action, for `effort` times the heuristic's simulations, or fewer if `seconds` run out."""
    began = monotonic()
    world = sampler.draw(chance)
    plans = _plans(world, seat, heuristic, chance)
    totals, standing = [0.0] * len(plans), list(range(len(plans)))
    stages = (len(plans) - 1).bit_length()
    budget = effort * heuristic.simulations(world)
    for stage in range(stages):
        if all(plans[place][0] == plans[standing[0]][0] for place in standing):
            break  # The plans that are left part ways only at a later move.
        for _ in range(max(1, int(budget) // (stages * len(standing)))):
            world, luck = sampler.draw(chance), chance.fork()
            totals[0] += heuristic.benefit_of_doubt()
            for place in standing:
                totals[place] += _simulate(world, seat, plans[place], heuristic, luck.clone())
            if seconds is not None and monotonic() - began > seconds * (stage + 1) / stages:
                break
        standing.sort(key=lambda place: -totals[place])
        standing = standing[: (len(standing) + 1) // 2]
    return plans[standing[0]][0]


def appraise(
    sampler: Sampler, seat: i64, heuristic: Heuristic, actions: list[int], worlds: i64, chance: Chance
) -> list[list[float]]:
    """For each action, what it came to in each of the same worlds."""
    results: list[list[float]] = [[] for _ in actions]
    for _ in range(worlds):
        world, luck = sampler.draw(chance), chance.fork()
        for place, action in enumerate(actions):
            results[place].append(_simulate(world, seat, [action], heuristic, luck.clone()))
    return results


def _plans(world: State, seat: i64, heuristic: Heuristic, chance: Chance) -> list[list[int]]:
    """The rule of thumb's own choice goes first, so that it wins a tie."""
    habit: int = heuristic.choose(world, seat, chance)
    plans = [[habit]] + [[action] for action in heuristic.candidates(world, seat, chance) if action != habit]
    return plans + [plan for plan in heuristic.plans(world, seat) if plan not in plans]


def _simulate(start: State, seat: i64, plan: list[int], heuristic: Heuristic, chance: Chance) -> float:
    world, horizons, total = start.clone(), heuristic.horizons(), 0.0
    for action in plan:
        world.apply(seat, action)
    for horizon in range(horizons):
        if horizon:
            start = world.clone()
        mover = world.to_move()
        while mover >= 0 and not heuristic.far_enough(start, world):
            world.apply(mover, heuristic.rollout_action(world, mover, chance))
            mover = world.to_move()
        total += heuristic.evaluate(world, seat)
    return total / float(horizons)
