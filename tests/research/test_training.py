"""The training example, for a few seconds. `make test-slow` installs what it needs."""

import csv
import json
import os
import subprocess
import sys

import pytest


@pytest.mark.slow
def test_the_example_learns_and_takes_a_seat(tmp_path, pytestconfig):
    games, policy = tmp_path / "self-play", tmp_path / "policy.zip"

    def python(arguments):
        environment = os.environ | {"POLICY": str(policy), "OMP_NUM_THREADS": "1"}
        command = [sys.executable, *(part.format(games=games, policy=policy) for part in arguments.split())]
        return subprocess.check_output(command, cwd=pytestconfig.rootpath, env=environment, text=True)

    python("-m grimdeck export devacurse --games 200 --workers 1 --out {games}")
    python("-m examples.train.train {games} --epochs 2 --steps 1 --trial-games 40 --out {policy}")
    curve = list(csv.DictReader(policy.with_suffix(".csv").read_text().splitlines()))
    assert [point["stage"] for point in curve] == ["untrained", "imitation", "imitation", "PPO"]
    assert float(curve[-1]["random"]) > 0.8

    seated = "--bots examples.train.trained:Trained,random --games 20 --workers 1 --json"
    assert json.loads(python(f"-m grimdeck simulate devacurse {seated}"))["bots"][0]["win_rate"] > 0.7
