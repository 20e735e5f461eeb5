import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.learning import Learner
from grimdeck.bots.network import ONE, UNITS, Network, chance_at
from grimdeck.engine.chance import FOR_BOTS, seeded


@pytest.mark.parametrize("seed", range(5))
def test_packed_units_add_up_as_plain_numbers_do(seed):
    rng = random.Random(seed)
    rows = [[rng.randint(-2000, 2000) for _ in range(UNITS)] for _ in range(12)]
    facts = Network(vec[i64]([weight for row in rows for weight in row])).reckon()
    facts.note(2, 3)
    facts.note(9, 4)
    facts.gauge(3, 4)
    units = [max(0, sum(rows[row][unit] for row in (3, 7, 8, 9, 10))) for unit in range(UNITS)]
    assert [facts.unit(unit) for unit in range(UNITS)] == units
    assert facts.rating() == sum(unit * weight for unit, weight in zip(units, rows[0], strict=True)) / ONE**2


def test_a_branch_leaves_its_trunk_alone():
    trunk = Network(vec[i64]([ONE] * 4 * UNITS)).reckon()
    trunk.note(0, 1)
    branch = trunk.branch()
    branch.note(1, 2)
    assert (trunk.rating(), branch.rating()) == (UNITS, 2 * UNITS)


def test_it_learns_what_neither_fact_tells_alone():
    def noted(facts, first, second):
        facts.note(first, 2)
        facts.note(second, 2)
        return facts

    learner, pairs = Learner(0.05, 0.5, seeded(1, FOR_BOTS)), [(0, 0), (0, 1), (1, 0), (1, 1)]
    for first, second in pairs * 500:
        learner.teach_chances([noted(learner.reckon(), first, second)], float(first != second))
    stored = Network(vec[i64]([int(number) for number in learner.learned().text().split()]))
    chances = [chance_at(noted(stored.reckon(), *pair).rating()) for pair in pairs]
    assert chances == pytest.approx([0, 1, 1, 0], abs=0.1)
