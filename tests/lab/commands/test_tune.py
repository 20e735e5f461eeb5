import pytest

import grimdeck
from grimdeck import lab
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.lab.commands.tune import plan_tuning
from grimdeck.lab.executors import open_executor
from grimdeck.lab.executors.local import InlineExecutor
from grimdeck.lab.variations.config import RunConfig
from tests.lab.planted import GIANT, SHEET, duel
from tests.lab.runs.test_results import Interrupter

TRACK = RunConfig("dark-trickery", "random", 60, 1)


def test_the_search_finds_an_option_and_fresh_seeds_confirm_it():
    rounds = lab.simulate(
        "dark-trickery", bots="random", options={"track": 20}, games=400, skill=[], workers=1
    )
    aim = rounds.games["rounds"].mean()
    tuned = lab.tune(
        "dark-trickery",
        target=f"rounds={aim}",
        vary="track=4..40:4",
        bots="random",
        games=30,
        trials=8,
        confirm=400,
        workers=1,
    )
    assert tuned.best["track"] == 20
    assert (tuned.confirmed, tuned.sheet, tuned.trials.height) == (True, None, 8)


def test_a_target_out_of_reach_is_not_confirmed_and_the_seeds_were_fresh():
    tuned = plan_tuning(TRACK, "track=9..11", [], "win=50%", 20, None).play(InlineExecutor(), None)
    assert not tuned.confirmed
    assert tuned.findings[1].startswith("Not confirmed: Over 120 fresh games")
    seeds = [set(results.tables.frames["games"].collect()["seed"]) for results in tuned._runs().values()]
    assert seeds[0] == seeds[1]
    assert not seeds[0] & seeds[-1]


def test_a_result_is_confirmed_only_if_its_interval_lies_within_the_tolerance():
    def tuned(tolerance):
        few = RunConfig("dark-trickery", "random", 10, 1)
        return plan_tuning(few, "track=9..10", [], "win=5%", 2, 10, tolerance).play(InlineExecutor(), None)

    strict, loose = tuned(None), tuned("30%")
    assert (strict.confirmed, strict.tolerance, loose.confirmed) == (False, 0.05, True)
    assert "(0.0% to 27.8%)" in strict.findings[1]
    assert "must lie within 5.0 points of the target. These games cannot tell" in strict.findings[1]
    assert loose.findings[1].endswith("The interval lies within 30.0 points of the target.")


@pytest.mark.parametrize(("confirm", "confirmed"), [(10, False), (40, True)])
def test_a_count_that_never_varied_is_not_confirmed_by_a_few_games(confirm, confirmed):
    few = RunConfig("deabolik", "random", 10, 1, players=3)
    tuned = plan_tuning(few, "offers=0..1", [], "rounds=6", 2, confirm, 0.1).play(InlineExecutor(), None)
    assert "(6.00 to 6.00)" in tuned.findings[1]
    assert tuned.confirmed == confirmed


@pytest.mark.parametrize(
    ("target", "given", "size"),
    [("rounds=8", None, 0.4), ("rounds=8", "10%", 0.8), ("rounds=8", 2, 2), ("win=20%", "3%", 0.03)],
)
def test_a_tolerance_is_in_points_for_a_rate_and_else_a_share_of_the_target(target, given, size):
    assert plan_tuning(TRACK, "track", [], target, 2, None, given).target.tolerance == pytest.approx(size)


def test_a_stopped_search_goes_on_to_the_same_end(tmp_path):
    plan = plan_tuning(TRACK, "track", [], "rounds=9", 6, None)
    whole = plan.play(InlineExecutor(), None)
    with (
        pytest.raises(KeyboardInterrupt),
        open_executor(1, progress=(first := Interrupter(after=200))) as executor,
    ):
        plan.play(executor, tmp_path)
    with open_executor(1, progress=(rest := Interrupter())) as executor:
        assert plan.play(executor, tmp_path).trials.equals(whole.trials)
    assert first.played + rest.played == 6 * 60 + 2 * 120


def test_a_planted_card_is_tuned_down_and_written_to_a_new_sheet(tmp_path):
    tuned = lab.tune(
        **duel(target="level", vary={f"{GIANT}.power": [1, 20]}, games=100, confirm=40, out=tmp_path)
    )
    assert tuned.best == {f"{GIANT}.power": 1}
    written = WORKSHOP.read_sheet((tmp_path / "tuned-cards.csv").read_bytes())
    assert (
        written == tuned.sheet == [card | {"power": "1"} if card["name"] == GIANT else card for card in SHEET]
    )
    with pytest.raises(ValueError, match="will not be overwritten"):
        tuned.write_sheet(tmp_path / "tuned-cards.csv")


def test_a_card_stands_for_all_its_numbers():
    plan = plan_tuning(RunConfig("devacurse", "easy", 10, 0), None, ["wick imp"], "win=0.5", 5, None)
    assert plan.parameters == {
        "Wick Imp.cost": [0, 1, 2],
        "Wick Imp.power": [0, 1, 2, 3],
        "Wick Imp.health": [1, 2, 3],
        "Wick Imp.effect1": [1, 2, 3],
    }


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"target": "fair"}, "written like win=50%"),
        ({"target": "win=50"}, "from 0% to 100%"),
        ({"target": "rounds=5%"}, "not a rate"),
        ({"target": "rounds=nan"}, "written like"),
        ({"target": "level"}, "no rivals to level"),
        ({"tolerance": 3}, "write 3%"),
        ({"tolerance": "0%"}, "above zero"),
        ({"tolerance": "near"}, "written like 3%"),
        ({"vary": None}, "Name what may change"),
        ({"vary": "track=2..9"}, "option track"),
        ({"cards": 5}, "cards to tune must be"),
        ({"cards": [5]}, "cards to tune must be"),
        ({"cards": ["Wick Imp"]}, "no decks or card sheet"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(tmp_path, given, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        lab.tune("dark-trickery", **{"target": "win=50%", "vary": "track", "out": tmp_path / "run"} | given)
    assert not list(tmp_path.iterdir())


def test_a_change_that_came_no_nearer_is_not_recommended():
    hopeless = lab.tune(
        "dark-trickery", vary={"track": [6, 7]}, target="win=99%", bots="random", games=20, workers=1
    )
    assert "these games give no reason to" in hopeless.findings[0]
