"""The stored networks fit the facts that the bots note, and one command makes them again."""

import subprocess
import sys
from importlib.resources import files

import pytest

from grimdeck.bots.network import UNITS


@pytest.mark.parametrize(
    ("game", "names"), [("dark-trickery", ["card_network", "gate_network"]), ("deabolik", ["value_network"])]
)
def test_a_new_fit_has_the_shape_of_the_stored_one(game, names, tmp_path):
    command = [sys.executable, "-m", "bench.fit", game, "--share", "0.00001", "--out", str(tmp_path)]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    assert sorted(path.stem for path in tmp_path.iterdir()) == names
    for path in tmp_path.iterdir():
        stored = files(f"grimdeck.games.{game.replace('-', '_')}.bot").joinpath(path.name).read_text()
        widths = [len(row.split()) for row in stored.splitlines()]
        assert widths == [UNITS] * len(path.read_text().splitlines())


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--share", "0"], "above 0"), (["--out", __file__], "as a folder")]
)
def test_bad_input_is_refused_before_the_fit(flags, cause):
    command = [sys.executable, "-m", "bench.fit", "deabolik", *flags]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert cause in refused.stderr
