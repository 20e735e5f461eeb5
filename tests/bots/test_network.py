import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.bots.fitting import NetworkFitter
from grimdeck.bots.network import ONE, UNITS, Network, win_chance
from grimdeck.engine.chance import FOR_BOTS, seeded


@pytest.mark.parametrize("seed", range(5))
def test_packed_units_add_up_as_plain_numbers_do(seed):
    rng = random.Random(seed)
    rows = [[rng.randint(-2000, 2000) for _ in range(UNITS)] for _ in range(12)]
    facts = Network(vec[i64]([weight for row in rows for weight in row])).accumulator()
    facts.one_hot(2, 3)
    facts.one_hot(9, 4)
    facts.thermometer(3, 4)
    units = [max(0, sum(rows[row][unit] for row in (3, 7, 8, 9, 10))) for unit in range(UNITS)]
    assert [facts.unit(unit) for unit in range(UNITS)] == units
    assert facts.rating() == sum(unit * weight for unit, weight in zip(units, rows[0], strict=True)) / ONE**2


def test_a_branch_leaves_its_trunk_alone():
    trunk = Network(vec[i64]([ONE] * 4 * UNITS)).accumulator()
    trunk.one_hot(0, 1)
    branch = trunk.branch()
    branch.one_hot(1, 2)
    assert (trunk.rating(), branch.rating()) == (UNITS, 2 * UNITS)


def test_it_learns_what_neither_fact_tells_alone():
    def active_rows(facts, first, second):
        facts.one_hot(first, 2)
        facts.one_hot(second, 2)
        return facts

    fitter, pairs = NetworkFitter(0.05, 0.5, seeded(1, FOR_BOTS)), [(0, 0), (0, 1), (1, 0), (1, 1)]
    for first, second in pairs * 500:
        fitter.fit_win_chances([active_rows(fitter.accumulator(), first, second)], float(first != second))
    stored = Network(vec[i64]([int(number) for number in fitter.fitted_network().text().split()]))
    chances = [win_chance(active_rows(stored.accumulator(), *pair).rating()) for pair in pairs]
    assert chances == pytest.approx([0, 1, 1, 0], abs=0.1)
