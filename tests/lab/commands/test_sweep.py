import pytest

import grimdeck
from grimdeck import lab
from grimdeck.lab.commands.sweep import plan_sweep
from grimdeck.lab.variations.config import RunConfig
from grimdeck.lab.variations.parameters import check_parameters
from tests.lab.planted import GIANT, duel


def test_two_settings_make_a_grid_and_a_longer_track_makes_a_longer_game(tmp_path):
    vary = {"track": [4, 12], "elder": None}
    swept = lab.sweep(
        "dark-trickery", vary=vary, measure="rounds", bots="random", games=50, workers=1, out=tmp_path
    )
    rounds = swept.figures.filter(measure="rounds")
    assert rounds.select("track", "elder", "clear").rows() == [
        (4, "fixed", None),
        (4, "each-round", False),
        (12, "fixed", True),
        (12, "each-round", True),
    ]
    assert rounds["value"][2] == swept.runs[2].games["rounds"].mean() > rounds["high"][0]
    assert "<svg" in (tmp_path / "report.html").read_text()


def test_leaving_cards_out_finds_the_one_that_matters():
    swept = lab.sweep(**duel(leave_out=["Clerk 03", GIANT], games=120))
    wins = swept.figures.filter(measure="win")
    assert wins.select("without", "clear").rows() == [("nothing", None), ("Clerk 03", False), (GIANT, True)]
    assert wins["difference_high"][2] < 0


def test_a_blank_takes_a_cards_places_in_the_tested_deck_alone():
    config = RunConfig("devacurse", "random", 10, 0, deck="fire", field={"twin": "fire"})
    whole, lacking = plan_sweep(config, None, "Wick Imp", "win").runs
    assert lacking.field.decks["twin"] == whole.field.decks["fire"]
    assert lacking.field.decks["fire"] == [
        card.replace("wick-imp", "wick-imp-(blank)") for card in whole.field.decks["fire"]
    ]


def test_each_devil_is_left_out_in_turn_beside_what_was_out_already():
    plan = plan_sweep(
        RunConfig("deabolik", "random", 10, 0, options={"without": ["forge"]}), None, "devils", "win"
    )
    assert [run.options["without"] for run in plan.runs[:3]] == [
        ["forge"],
        ["lilith", "forge"],
        ["belial", "forge"],
    ]
    assert len(plan.runs) == 7


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("life=8..16:4", [8, 12, 16]),
        ("life = 5, 9", [5, 9]),
        ("decks=fire,wind;earth,wind", [["fire", "wind"], ["earth", "wind"]]),
        ("Wick Imp.health", [1, 2, 3]),
    ],
)
def test_values_as_they_are_typed(text, values):
    assert list(check_parameters(RunConfig("devacurse", "easy", 10, 0), text).values()) == [values]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "either varies"),
        ({"vary": "offers=1..999999999"}, "from 2 to 100 values"),
        ({"vary": "offers=49..51"}, "option offers"),
        ({"vary": ["offers", "max_bid"]}, "at most 400 set-ups"),
        ({"vary": ["scoring", "hordes", "players"]}, "one or two settings"),
        ({"vary": 5}, "What varies must be"),
        ({"vary": "offers=1,2", "options": "scoring=pledges"}, "options must be an object"),
        ({"vary": "without"}, "Give the values"),
        ({"leave_out": "devils", "players": 6}, "must leave a Devil"),
        ({"leave_out": "lillith"}, "Did you mean lilith"),
        ({"leave_out": "cards", "game": "dark-trickery"}, "nothing that can be left out"),
        ({"leave_out": "cards", "game": "devacurse", "field": "starters"}, "Name it with --deck"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(tmp_path, given, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        lab.sweep(**{"game": "deabolik", "out": tmp_path / "run"} | given)
    assert not list(tmp_path.iterdir())
