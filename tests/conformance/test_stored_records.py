"""Records that earlier code wrote must replay to the same end, compiled or interpreted. Never remake them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import grimdeck
from tests.our_games import GAME_NAMES

ROOT = Path(__file__).parents[2]
STORED = sorted(ROOT.glob("tests/games/*/records/*.json"))

BOTS_PLAY = """
import json, sys, grimdeck
match = grimdeck.start(sys.argv[1], seed=2**127 + 11)
for number in range(300):
    if match.over:
        break
    seat = match.waiting_on()[0]
    bot = "normal" if number % 60 == 7 else ("easy", "random")[number % 2]
    match.play(seat, grimdeck.suggest(match, seat, bot, seed=5))
world = match.sample(0, 1)
print(json.dumps([match.record(), match.position(), match.events(0)]))
print(world.position(), world.state().playout(3))
"""


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_a_stored_record_replays_to_the_same_end(path):
    stored = json.loads(path.read_text("utf-8"))
    match = grimdeck.load(stored["record"])
    assert match.over
    assert match.scores() == stored["scores"]
    assert {key: match.position()[key] for key in stored["position"]} == stored["position"]


def test_every_game_has_stored_records():
    assert {json.loads(path.read_text("utf-8"))["record"]["game"] for path in STORED} == set(GAME_NAMES)


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.slow
def test_compiled_and_interpreted_runs_give_the_same_game(game):
    def run(**environment):
        command = [sys.executable, "-c", BOTS_PLAY, game]
        return subprocess.check_output(command, env=os.environ | environment, timeout=300)

    assert run(PYTHONHASHSEED="1") == run(PYTHONHASHSEED="2", PYTHONPATH=str(ROOT / "src"))
