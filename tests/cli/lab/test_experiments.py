import json

import pytest

import grimdeck
from tests.cli.terminal import spawn

QUICK = ("dark-trickery", "--bots", "random", "--games", "20", "--workers", "1")


@pytest.mark.slow
def test_a_run_prints_the_same_json_with_a_folder_and_gives_any_game_as_a_record(terminal):
    flags = ("simulate", *QUICK, "--json")
    kept, again = (terminal.run(*flags, "--out", "run", "--skill", "none") for _ in range(2))
    assert terminal.run(*flags).out == kept.out == again.out
    assert "found 20 played already" in again.err
    assert {"games.parquet", "seats.parquet", "report.html"} <= {
        path.name for path in terminal.folder.glob("run/*")
    }
    assert grimdeck.load(json.loads(terminal.run("record", "run", "19").out)).over
    assert "from 0 to 19" in terminal.run("record", "run", "20").refusal()
    assert "holds another run" in terminal.run(*flags, "--out", "run", "--seed", "1").refusal()

    (terminal.folder / "games").mkdir()
    terminal.run("record", "run", "3", "--save", "games/friday.json")
    assert "1 game, from their records" in terminal.run("report", "games").out
    assert (terminal.folder / "games/report/report.html").exists()


def test_compare_sweep_and_tune_print_their_findings_or_json(terminal):
    compared = json.loads(
        terminal.run("compare", *QUICK, "--b", "track=20", "--measure", "rounds", "--json").out
    )
    assert (compared["measure"], compared["clear"]) == ("rounds", True)
    assert compared["low"] < compared["b"] - compared["a"] < compared["high"]
    assert "players=6" in terminal.run("sweep", *QUICK, "--vary", "players").out
    tuned = terminal.run("tune", *QUICK, "--vary", "track=3,30", "--target", "rounds=1").out
    assert "Change track from 10 to 3." in tuned


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("compare deabolik --a scoring", "KEY=VALUE"),
        ("compare deabolik --a players=many", "whole number"),
        ("tune devacurse --card wick-imp --target level", "--out DIR"),
        ("simulate deabolik --skill normal", "needs --out"),
        ("report nowhere", "not a folder"),
        ("record nowhere 1", "holds no run"),
    ],
)
def test_bad_input_is_one_line(terminal, command, cause):
    assert cause in terminal.run(*command.split()).refusal()


def test_without_the_extras_simulate_works_and_the_rest_say_how_to_install_them(tmp_path):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["polars", "numpy", "scipy", "altair", "optuna", "ray"]))
from grimdeck.cli import main
quick = {list(QUICK)!r}
for flags in (["simulate"], ["simulate", "--out", "run"], ["compare"], ["simulate", "--cluster", "auto"]):
    print("status", main([*flags, *quick]))
"""
    out, errors = spawn("-c", script, cwd=tmp_path).communicate(timeout=60)
    assert [line[-1] for line in out.splitlines() if line.startswith("status")] == list("0222")
    assert (errors.count('pip install ".[lab]"'), errors.count('pip install ".[cluster]"')) == (2, 1)
    assert not list(tmp_path.iterdir())
