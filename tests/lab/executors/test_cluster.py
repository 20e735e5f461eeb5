import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import grimdeck
from grimdeck import lab
from tests.cli.terminal import spawn

# A process namespace too, so that nothing of Ray's outlives the test.
ISOLATED = [
    "unshare",
    *["--map-root-user"] * (hasattr(os, "geteuid") and os.geteuid() != 0),
    "--net",
    "--pid",
    "--fork",
    "--kill-child",
    "--mount-proc",
]

BOT = """
import sys, time
from pathlib import Path

FOLDER = Path({folder!r})

def first(turn):
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        (FOLDER / f"node-{{sys.modules['ray'].get_runtime_context().get_node_id()}}").touch()
        # Each node stays in its first game until one is killed, so that one surely dies in mid-chunk.
        while not (FOLDER / "killed").exists():
            time.sleep(0.05)
    return turn.legal_moves[0]
"""


@pytest.mark.slow
def test_two_nodes_of_which_one_is_lost_give_the_tables_of_one_process(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("Ray is tested only in a network namespace of its own, and none can be made here.")
    (tmp_path / "my_bots.py").write_text(BOT.format(folder=str(tmp_path)))
    command = [
        "simulate",
        "dark-trickery",
        "--bots",
        "my_bots:first,random",
        "--games",
        "60",
        "--skill",
        "none",
        "--json",
    ]
    script = [sys.executable, str(Path(__file__).with_name("two_nodes.py")), str(tmp_path)]
    environment = {**os.environ, "PYTHONPATH": str(Path(grimdeck.__file__).parents[1])}
    on_ray = subprocess.run(
        [*ISOLATED, *script, *command, "--out", "ray"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert on_ray.returncode == 0, on_ray.stderr
    assert (tmp_path / "status.json").read_text() == "0", on_ray.stderr
    assert len(list(tmp_path.glob("node-*"))) == 2

    alone, _ = spawn(
        "-m", "grimdeck", *command, "--out", "alone", "--workers", "1", cwd=tmp_path
    ).communicate(timeout=300)
    assert on_ray.stdout == alone
    there, here = lab.open_run(tmp_path / "ray"), lab.open_run(tmp_path / "alone")
    assert there.games.equals(here.games)
    assert there.seats.equals(here.seats)
