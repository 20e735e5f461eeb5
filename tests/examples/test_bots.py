import json
import os
import subprocess
import sys
from pathlib import Path

import grimdeck
from tests.server.harness import running_server

BOTS = Path(__file__).parents[2] / "examples/bots"


def remote_bot(server, table, seat):
    invitation = f"{server.http.base_url}/tables/{table.table}"
    command = [sys.executable, "-I", BOTS / "remote_bot.py", invitation, str(seat)]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    return subprocess.run(command, env=direct, capture_output=True, text=True, timeout=120)


def test_the_remote_bot_plays_a_seat_to_the_end_and_says_why_it_cannot(tmp_path):
    with running_server(tmp_path / "tables.db") as server:
        table = server.open_table("bot:random", "human", track=4)
        played, latecomer = remote_bot(server, table, 1), remote_bot(server, table, 1)
        record = table.get("/record").json()
        assert (played.returncode, played.stdout.strip()) == (0, table.look()["prompt"])
    assert grimdeck.load(record).over
    assert 1 in [seat for seat, _ in record["moves"]]
    assert latecomer.stderr == "The server refused: That seat is taken by someone.\n"


def test_the_gambler_beats_the_lucky_bot(terminal, oh_hell, monkeypatch):
    monkeypatch.chdir(BOTS)
    command = ("round-robin", "oh-hell", "--bots", "my_bots:gambler,my_bots:lucky", "--games", "60", "--json")
    result = terminal.run(*command, "--option", "cards=3", "--option", "rounds=1", "--workers", "1")
    assert json.loads(result.out)["pairs"][0]["low"] > 0.5
