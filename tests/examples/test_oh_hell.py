"""What a game from outside gets, with no change to grimdeck."""

import ast
import json
import os
import subprocess
import sys

import pytest

import grimdeck
from grimdeck import authoring
from tests.outside import OH_HELL
from tests.server.harness import eventually, running_server

pytestmark = pytest.mark.usefixtures("oh_hell")


@pytest.mark.parametrize("players", ["4", "not 4"])
@pytest.mark.slow
def test_its_own_tests_pass_which_are_the_conformance_suite_and_open_spiel(site, players):
    path = os.pathsep.join([str(site.folder), *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        "-c",
        "pyproject.toml",
        "-k",
        f"{players} and not types_that_the_game_declares and not house_rules",  # It has neither.
    ]
    done = subprocess.run(
        command,
        cwd=OH_HELL,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout
    assert "skipped" not in done.stdout


def test_it_imports_only_what_is_public():
    public = {"grimdeck": grimdeck.__all__, "grimdeck.authoring": authoring.__all__}
    for path in OH_HELL.glob("src/oh_hell/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("grimdeck"):
                assert {alias.name for alias in node.names} <= set(public[node.module])


def test_a_person_plays_it_in_the_terminal_with_help_and_reviews_it(terminal):
    command = (
        "play",
        "oh-hell",
        "--seed",
        "1",
        "--option",
        "cards=2",
        "--bots",
        "easy",
        "--save",
        "game.json",
    )
    played = terminal.run(
        *command, typing=["help", "rules h5", "hint", "bid 9", "nonsense", "2", *["1", "0"] * 9]
    )
    assert played.status == 0
    assert "You bid 2." in played.out
    for words in (
        "Round 1 of 2",
        "2 face down",
        "somebody must miss",
        "%  Bid",
        "most that you can bid is 2",
    ):
        assert words in played.out
    assert "won, with" in terminal.run("replay", "game.json").out
    assert "Round 1 of 2" in terminal.run("review", "game.json", "--json").out


def test_search_beats_random_play_in_the_lab(terminal):
    command = ("simulate", "oh-hell", "--option", "cards=3", "--option", "rounds=1", "--json", "--workers=1")
    run = terminal.run(*command, "--games", "60", "--bots", "normal,random,random,random")
    assert json.loads(run.out)["bots"][0]["low"] > 0.25


def test_all_four_bots_play_it_at_a_table(tmp_path):
    with running_server(tmp_path / "tables.db") as server:
        assert server.http.get("/api/games").json()["games"][-1]["title"] == "Oh Hell"
        assert server.http.get("/api/games/oh-hell/rulebook").json()["sections"][0]["rules"][0]["id"] == "H1"
        table = server.open_table(
            "bot:random", "bot:easy", "bot:normal", "bot:strong", game="oh-hell", cards=2
        )
        eventually(lambda: table.look()["over"])
        assert grimdeck.load(table.get("/record").json()).scores() == table.look()["scores"]


def test_a_layout_shows_a_seat_no_other_hand(tmp_path):
    with running_server(tmp_path / "tables.db") as server:
        ada, *_ = server.seat_people(3, game="oh-hell")
        piles = [area["piles"][0] for area in ada.look()["view"]["layout"]["seats"]]
    assert [(len(pile["cards"]), pile["face_down"]) for pile in piles] == [(7, 0), (0, 7), (0, 7)]
