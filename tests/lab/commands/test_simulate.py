import json

import polars as pl
import pytest

import grimdeck
from grimdeck import lab
from grimdeck.lab.runs.playing import played
from grimdeck.lab.runs.run import plan_run


def simulate(game, **rest):
    return lab.simulate(game, **{"bots": "random", "games": 12, "workers": 1, "skill": []} | rest)


def test_dark_trickerys_measures_tell_how_each_game_was_lost():
    run = simulate("dark-trickery")
    for row in run.games.iter_rows(named=True):
        match = grimdeck.load(run.record(row["game"]))
        position, end = match.position(), match.events(None)[-1]
        assert (row["losing_gate"], row["lost_to"]) == (end["gate"], end["cause"])
        assert (row["elder"], row["losing_round"]) == (str(position["elder"]), position["round"])
        assert row["gates_closed"] == len(position["closed"])
        first = run.seats.filter(game=row["game"], order=1)["seat"].item()
        assert first == match.record()["moves"][0][0]


def test_an_elder_number_that_changes_is_no_condition():
    assert simulate("dark-trickery", options={"elder": "each-round"}).games["elder"].null_count() == 12


def test_deaboliks_measures_follow_its_events():
    run = simulate("deabolik", games=6)
    for game in range(6):
        match, seats = grimdeck.load(run.record(game)), run.seats.filter(game=game)
        events, position = match.events(None), match.position()
        assert seats["devil"].to_list() == position["devils"]
        assert seats.sort("order")["seat"].to_list() == events[0]["order"]
        assert seats.filter("overlord")["influence"].item() == max(position["influence"])
        assert seats["own_oaths"].sum() + seats["other_oaths"].sum() == 30
        assert (
            seats["led"].sum() == run.games["alliances"][game] == sum(e["type"] == "alliance" for e in events)
        )
        casts = sum(event["type"] in ("cast", "counter") for event in events)
        assert run.cards.filter(game=game)["cast"].sum() == casts
        assert seats["win"].sum() == pytest.approx(1)


def test_devacurses_measures_count_each_card_that_left_a_universe():
    run = simulate("devacurse", field="starters", games=20)
    assert run.seats.group_by("seat", "deck", "rival").len()["len"].to_list() == [1] * 40
    assert run.seats["redrew"].any()
    for game in range(0, 20, 3):
        for seat, universe in enumerate(grimdeck.load(run.record(game)).position()["universes"]):
            cards = run.cards.filter(game=game, seat=seat)
            left = dict(cards.select("card", pl.col("copies") - pl.col("drawn")).rows())
            assert left == {card: universe.count(card) for card in left}
            assert cards["called"].sum() == run.seats.filter(game=game, seat=seat)["calls"].item()


def test_a_real_choice_has_more_than_one_move():
    (game,) = played(plan_run("dark-trickery", bots="random", games=1, seed=1), [0], measuring=True)
    match, choices = grimdeck.start("dark-trickery", seed=game.seed), [0] * 4
    for seat, move in game.record()["moves"]:
        choices[seat] += len(match.legal_moves(seat)) > 1
        match.play(seat, move)
    assert game.recorder.choices == choices


def test_skill_is_shown_by_games_of_its_own():
    run = simulate("dark-trickery", players=2, games=20, skill=None, options={"track": 20})
    assert run.games.height == 20
    assert any(
        "table of easy bots wins" in finding and "Skill is worth" in finding for finding in run.findings
    )


def test_a_failed_game_stays_in_the_count_and_leads_the_report(tmp_path):
    with pytest.warns(RuntimeWarning, match="of the games failed"):
        run = simulate(
            "dark-trickery", bots="tests.lab.jobs:trips_at_the_ash_sign", options={"track": 3}, out=tmp_path
        )
    failed = run.games.filter(pl.col("error").is_not_null())["game"].to_list()
    assert 0 < len(failed) < run.games.height == run.figures.filter(measure="win")["games"].item() == 12
    assert run.findings[0].startswith(f"Failed games: {len(failed)} of 12 games failed")
    for game in failed:
        match = grimdeck.load(json.loads((tmp_path / f"records/game-{game}.json").read_text()))
        assert "play ash-sign" in match.legal_moves(match.waiting_on()[0])
        assert f"records/game-{game}.json" in (tmp_path / "report.html").read_text()


def test_a_game_with_no_measures_of_its_own_has_a_report(monkeypatch, tmp_path):
    from grimdeck.engine.measures import Measures
    from grimdeck.games.deabolik.game import Deabolik

    monkeypatch.setattr(Deabolik, "measures", Measures())
    run = simulate("deabolik", players=3, games=1)
    assert [finding.partition(":")[0] for finding in run.findings] == [
        "Starting order",
        "Length",
        "Real choices",
    ]
    assert "Margins" in run.write_report(tmp_path / "report.html").read_text()
    with pytest.raises(ValueError, match="will not be overwritten"):
        run.write_report(tmp_path / "report.html")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"game": "deabolik", "deck": "fire"}, "Deabolik has no decks"),
        ({"field": "fire"}, "at least two different decks"),
        ({"deck": "starters"}, "One deck is tested at a time"),
        ({"deck": "fire", "options": {"decks": ["fire", "wind"]}}, "but not both"),
        ({"field": "fire,mud"}, "Unknown starter deck 'mud'"),
        ({"games": 2.5}, "whole number"),
        ({"seed": None}, "needs a seed"),
        ({"workers": 0}, "number of workers"),
        ({"skill": "clever"}, "Unknown bot"),
        ({"cluster": "local"}, "HOST:PORT"),
    ],
)
def test_bad_input_is_refused_before_a_folder_is_made(tmp_path, given, cause):
    with pytest.raises(grimdeck.SetupError, match=cause):
        simulate(**{"game": "devacurse", "out": tmp_path / "run"} | given)
    assert not list(tmp_path.iterdir())


def test_a_game_from_outside_gets_the_whole_lab(oh_hell):
    run = simulate("oh-hell", players=3)
    assert grimdeck.load(run.record(11)).scores() == run.seats.filter(game=11)["score"].to_list()
    assert any(finding.startswith("Leads and comebacks") for finding in run.findings)
    swept = lab.sweep("oh-hell", vary="players=3,4", measure="decisions", bots="random", games=10, workers=1)
    assert swept.figures.filter(measure="decisions")["clear"].to_list() == [None, True]


def test_a_run_in_which_every_game_fails_still_has_findings(site):
    with pytest.warns(RuntimeWarning):
        run = simulate("devacurse", bots="their_bots:clumsy", games=3)
    assert run.findings[0].startswith("Failed games: 3 of 3 games failed")
    assert run.seats["win"].sum() == 0
