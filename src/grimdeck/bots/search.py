"""Monte Carlo search over sampled worlds, for any game.

Every candidate is played out in the same worlds with the same luck, so that only the candidates differ.
The worse half is dropped after each stage (sequential halving), which spends the budget on close calls.
"""

from contextlib import suppress

from mypy_extensions import i64

from grimdeck.bots.deadline import Deadline, OutOfTimeError, check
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
    deadline: Deadline | None = None,
) -> int:
    """The best action, for `effort` times the heuristic's simulations, or for fewer if time runs out."""
    world = sampler.draw(chance)
    if deadline is not None:
        deadline.begin_step()
    best: int = heuristic.choose(world, seat, chance)
    with suppress(OutOfTimeError):
        plans = _plans(world, seat, best, heuristic, chance, deadline)
        totals, remaining = [0.0] * len(plans), list(range(len(plans)))
        stages = (len(plans) - 1).bit_length()
        budget = effort * heuristic.simulations(world)
        for stage in range(stages):
            if all(plans[place][0] == best for place in remaining):
                break  # The plans that are left part ways only at a later move.
            contenders = [plans[place] for place in remaining]
            # Each stage gets an equal share of the time, but finishes the world that it is in.
            left_after = 0.0 if deadline is None else deadline.seconds_left() * (1 - 1 / (stages - stage))
            for _ in range(max(1, int(budget) // (stages * len(remaining)))):
                results = _simulate_each(sampler, seat, contenders, heuristic, chance, deadline)
                totals[0] += heuristic.benefit_of_doubt()
                for index, place in enumerate(remaining):
                    totals[place] += results[index]
                best = plans[max(remaining, key=lambda place: totals[place])][0]
                if deadline is not None and deadline.seconds_left() < left_after:
                    break
            remaining.sort(key=lambda place: -totals[place])
            remaining = remaining[: (len(remaining) + 1) // 2]
    return best


def appraise(
    sampler: Sampler,
    seat: i64,
    heuristic: Heuristic,
    actions: list[int],
    worlds: i64,
    chance: Chance,
    deadline: Deadline | None = None,
) -> list[list[float]]:
    """For each world that there was time for, what each action came to in it."""
    plans = [[action] for action in actions]
    results: list[list[float]] = []
    with suppress(OutOfTimeError):
        for _ in range(worlds):
            results.append(_simulate_each(sampler, seat, plans, heuristic, chance, deadline))
    return results


def _plans(
    world: State, seat: i64, first: int, heuristic: Heuristic, chance: Chance, deadline: Deadline | None
) -> list[list[int]]:
    """The heuristic's own choice goes `first`, so that it wins a tie."""
    check(deadline)
    plans = [[first]] + [[action] for action in heuristic.candidates(world, seat, chance) if action != first]
    check(deadline)
    plans += [plan for plan in heuristic.plans(world, seat) if plan not in plans]
    check(deadline)
    return plans


def _simulate_each(
    sampler: Sampler,
    seat: i64,
    plans: list[list[int]],
    heuristic: Heuristic,
    chance: Chance,
    deadline: Deadline | None,
) -> list[float]:
    """In one new world, with the same luck."""
    check(deadline)
    world, luck = sampler.draw(chance), chance.fork()
    return [_simulate(world, seat, plan, heuristic, luck.clone(), deadline) for plan in plans]


def _simulate(
    start: State, seat: i64, plan: list[int], heuristic: Heuristic, chance: Chance, deadline: Deadline | None
) -> float:
    world, horizons, total = start.clone(), heuristic.horizons(), 0.0
    for action in plan:
        world.apply(seat, action)
    for horizon in range(horizons):
        if horizon:
            start = world.clone()
        mover = world.to_move()
        while mover >= 0 and not heuristic.far_enough(start, world):
            check(deadline)
            world.apply(mover, heuristic.rollout_action(world, mover, chance))
            mover = world.to_move()
        check(deadline)
        total += heuristic.evaluate(world, seat)
    return total / float(horizons)
