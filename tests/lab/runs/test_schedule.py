from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grimdeck import SetupError, lab
from grimdeck.lab.runs.run import plan_run
from grimdeck.lab.runs.schedule import schedule


def spread(counts):
    return max(counts) - min(counts)


@given(st.integers(2, 32), st.integers(0, 1500), st.booleans())
def test_any_number_of_games_is_spread_evenly_over_pairings_decks_and_seats(decks, more, tested):
    names = [f"deck {number}" for number in range(decks)]
    rivals = names[tested:]
    meetings = [pair for pair in combinations(names, 2) if not tested or pair[0] == names[0]]
    pairings = schedule(names[0] if tested else None, rivals, games := len(meetings) + more, 1)
    played = Counter(pairings[game % len(pairings)] for game in range(games))
    assert spread([played[pair] + played[pair[::-1]] for pair in meetings]) <= 1 + tested
    assert all(spread([played[pair], played[pair[::-1]]]) <= 1 for pair in meetings)
    seats = Counter(each for pairing in played.elements() for each in enumerate(pairing))
    assert spread([seats[0, name] + seats[1, name] for name in rivals]) <= 3
    assert all(spread([seats[0, name], seats[1, name]]) <= 3 for name in names)


def test_each_of_24_decks_meets_every_rival_in_300_games():
    field = {f"deck {number}": "fire" for number in range(24)}
    run = plan_run("devacurse", bots="random", games=300, seed=0, field=field)
    assert {frozenset(run.pairing(game)) for game in range(300)} == set(
        map(frozenset, combinations(field, 2))
    )


@pytest.mark.slow
def test_too_few_games_are_refused_with_the_number_that_is_needed(tmp_path):
    with pytest.raises(SetupError, match="10 pairings, so it needs at least 20 games, not 19"):
        plan_run("devacurse", bots="random,easy", games=19, seed=0, field="starters")
    with pytest.raises(SetupError, match="at least 20 games, not 10"):
        lab.tune(
            "devacurse",
            field="starters",
            bots="random,easy",
            target="level",
            vary="life",
            confirm=10,
            out=tmp_path,
        )
    assert not list(tmp_path.iterdir())
