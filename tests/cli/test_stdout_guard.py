"""A standard output that is full, or that nobody reads."""

import json
import os
from pathlib import Path

import pytest

import grimdeck
from tests.cli.terminal import spawn

FULL = Path("/dev/full")
QUICK = ("--bots", "random", "--games", "2", "--workers", "1")
COMMANDS = {
    "echo": ("--version",),
    "help": ("--help",),
    "table": ("simulate", "dark-trickery", *QUICK),
    "in a folder": ("report", ".", "--json"),
    "server": ("serve", "--port", "0", "--no-browser", "--database", "sqlite:///tables.db"),
    "dialogue": ("play", "dark-trickery", "--save", "saved.json"),
}


def failing(output, command, folder):
    match = grimdeck.start("dark-trickery", seed=1, options={"track": 3})
    while not match.over:
        match.play(seat := match.waiting_on()[0], match.legal_moves(seat)[0])
    (folder / "game.json").write_text(json.dumps(match.record()))
    process = spawn("-m", "grimdeck", *command, stdout=output, cwd=folder)
    told = process.communicate(timeout=120)[1]
    assert (process.returncode, "Traceback" in told, "Exception" in told) == (1, False, False)
    return told


@pytest.mark.skipif(not FULL.exists(), reason="This system has no device that is always full.")
@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
@pytest.mark.slow
def test_a_full_output_is_named(tmp_path, command):
    with FULL.open("w") as output:
        told = failing(output, command, tmp_path)
    assert told.endswith("Standard output cannot be written: No space left on device.\n")


@pytest.mark.slow
def test_a_closed_pipe_is_not_blamed_on_the_folder(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as output:
        assert failing(output, COMMANDS["in a folder"], tmp_path) == ""
