import pytest

import grimdeck
from grimdeck import lab
from tests.lab.planted import FAIR_SHEET, GIANT, SHEET, duel


def test_a_set_up_does_not_differ_from_itself():
    same = lab.compare("deabolik", a={"offers": 6}, bots="random", games=30, workers=1)
    assert (same.difference, same.clear, same.games_needed) == (0, False, None)
    assert not same.figures["clear"].any()
    assert same.a.games.equals(same.b.games)
    assert "no difference" in same.findings[0]


def test_a_change_that_favours_neither_deck_cannot_be_told_and_it_says_how_many_games_would():
    stirred = lab.compare(**duel(FAIR_SHEET, b={"life": 9}, games=120))
    assert not stirred.clear
    assert stirred.low < 0 < stirred.high
    assert stirred.games_needed > 120
    assert "cannot tell" in stirred.findings[0]
    assert f"About {stirred.games_needed:,} games a side" in stirred.findings[0]


@pytest.mark.slow
def test_a_sheet_with_a_planted_card_is_told_from_a_fair_one(tmp_path):
    planted = lab.compare(**duel(FAIR_SHEET, b={"cards": SHEET}, games=120, out=tmp_path))
    assert planted.clear
    assert 0 < planted.low < planted.difference < planted.high
    assert planted.a.games["seed"].equals(planted.b.games["seed"])
    assert "B is clearly higher" in (tmp_path / "report.html").read_text()
    assert lab.open_run(tmp_path / "b").games.equals(planted.b.games)


def test_bots_are_compared_by_the_first_of_each_list():
    skill = lab.compare(**duel(FAIR_SHEET, b={"bots": "easy,random"}, games=16))
    assert skill.figures.row(0)[:3] == ("win", "The first bot's win rate", 0.5)
    assert skill.clear


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"b": {"lfe": 3}}, "Did you mean life"),
        ({"b": {"life": 0}}, "option life"),
        ({"b": {f"{GIANT}.speed": 1}}, "Choose from cost, power, health, skills or effect"),
        ({"b": {f"{GIANT}.health": 0}}, "cannot be 0"),
        ({"b": {"Wick Imp.power": 2}}, "No deck of this run holds"),
        ({"measure": "round"}, "Did you mean rounds"),
        ({"games": 9}, "at least 10 games"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(tmp_path, given, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        lab.compare(**duel(out=tmp_path / "run", **given))
    assert not list(tmp_path.iterdir())


def test_a_rate_that_never_moved_is_given_its_interval():
    lost = lab.compare("dark-trickery", b={"track": 12}, bots="random", games=40, workers=1)
    assert lost.low < 0 < lost.high
    assert "A true one may lie anywhere from" in lost.findings[0]


def test_a_misspelt_card_on_the_sheet_is_named():
    imp = {
        "name": "Wik Imp",
        "type": "soldier",
        "element": "fire",
        "cost": "fire",
        "power": "7",
        "health": "5",
    }
    imp |= {"skills": "", "effect": ""}
    with pytest.warns(UserWarning, match="No deck of this run holds .Wik Imp."):
        lab.compare("devacurse", deck="fire", b={"cards": [imp]}, bots="random", games=10, workers=1)
