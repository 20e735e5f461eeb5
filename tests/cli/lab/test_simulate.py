import json
import os
import re
import signal
import sys

import pytest

from tests.cli.terminal import spawn

SIMULATE = ("simulate", "dark-trickery", "--games", "12", "--seed", "3", "--option", "track=3")


def test_json_is_the_same_bytes_for_any_number_of_workers(terminal):
    alone, shared = (terminal.run(*SIMULATE, "--json", "--workers", n).out for n in "12")
    assert alone == shared
    assert json.loads(alone).keys() == {"game", "players", "options", "seed", "games", "decisions", "bots"}


def test_each_name_given_has_an_entry_in_order(terminal):
    result = json.loads(
        terminal.run(*SIMULATE, "--json", "--workers", "1", "--bots", "easy, random,easy").out
    )
    assert (result["games"], result["players"]) == (12, 4)
    assert [bot["name"] for bot in result["bots"]] == ["easy", "random", "easy"]
    assert all(bot["low"] <= bot["win_rate"] <= bot["high"] for bot in result["bots"])


def test_the_table_goes_to_stdout_and_the_timing_to_stderr(terminal):
    result = terminal.run(*SIMULATE, "--workers", "1", "--option", "elder=each-round")
    assert "elder=each-round" in result.out
    assert "95% interval" in result.out
    assert result.err.startswith("Played 12 games")


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_the_workers_with_one_line(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    arguments = ("simulate", "dark-trickery", "--bots", "random", "--games", "100000000", "--workers", "2")
    with spawn("-m", "grimdeck", *arguments, start_new_session=True, preexec_fn=hear_ctrl_c) as process:
        try:
            shown = ""
            while not re.search(r"[1-9]\d*/100000000", shown):
                shown += (character := process.stderr.read(1))
                assert character
            os.killpg(process.pid, signal.SIGINT)
            # The workers hold the same pipes, so these close only when every process has gone.
            out, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, out) == (130, "")
    assert "Stopped after" in errors
    assert "Traceback" not in errors


def hear_ctrl_c():
    """A test run that a shell started in the background ignores it, and would pass that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_among_rivals_a_repeated_bot_has_one_row_and_the_even_share_is_given(terminal):
    flags = "--bots easy,random,random --players 3 --games 1 --workers 1 --option without=forge,lilith"
    shown = terminal.run("simulate", "deabolik", *flags.split()).out
    assert shown.count("random") == 1
    for words in ("random (each of 2)", "33.3%", "without=lilith,forge"):
        assert words in shown
