"""Installs as a user makes them: in a new environment, outside the checkout, with no Node on the PATH."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.our_games import GAME_NAMES

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(*command, **settings):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, timeout=1200, **settings
    ).stdout


class Machine:
    """A new virtual environment, beside a git repository of the checkout as it stands."""

    def __init__(self, folder, **variables):
        self.folder, self.repository = folder, folder / "repository"
        for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
            if (ROOT / name).is_file():
                (self.repository / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.repository / name)
        author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
            run("git", *step, cwd=self.repository)
        run(sys.executable, "-m", "venv", folder / "venv")
        self.environment = os.environ | {"PATH": str(programs_without_node(folder)), **variables}
        self.environment.pop("PYTHONPATH", None)

    def run(self, program, *arguments):
        return run(self.folder / "venv/bin" / program, *arguments, cwd=self.folder, env=self.environment)

    def install(self, target):
        self.run("pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt", target)
        shutil.rmtree(self.repository)

    def check_that_it_plays(self):
        for game in GAME_NAMES:
            arguments = ("simulate", game, "--bots", "easy", "--games", "2", "--seed", "1", "--json")
            here = run(sys.executable, "-m", "grimdeck", *arguments)
            assert json.loads(self.run("grimdeck", *arguments)) == json.loads(here)

        database = f"sqlite:///{self.folder}/tables.db"
        command = [
            self.folder / "venv/bin/grimdeck",
            "serve",
            "--port",
            "0",
            "--database",
            database,
            "--no-browser",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.environment) as server:
            try:
                address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
                script = re.search(r'src="(/assets/[^"]+\.js)"', fetch(address))[1]
                assert "grimdeck" in fetch(address + script)
                assert all("rulings" in fetch(f"{address}/api/games/{game}/rulebook") for game in GAME_NAMES)
            finally:
                server.terminate()


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30) as answer:
        return answer.read().decode()


def programs_without_node(folder):
    programs = folder / "programs"
    programs.mkdir()
    for place in map(Path, os.get_exec_path()):
        for program in place.glob("*"):
            if program.name not in {"node", "nodejs", "npm", "npx"} and not os.path.lexists(
                programs / program.name
            ):
                (programs / program.name).symlink_to(program.absolute())
    return programs


def test_a_wheel_installs_compiled_with_the_web_client_inside(tmp_path):
    machine = Machine(tmp_path)
    machine.run("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "wheels", machine.repository)
    machine.install(next(tmp_path.glob("wheels/grimdeck-*.whl")))
    assert "compiled" in machine.run("grimdeck", "--version")
    machine.check_that_it_plays()


def test_a_git_url_installs_with_no_c_compiler_and_says_that_it_is_interpreted(tmp_path):
    machine = Machine(tmp_path, CC="no-such-compiler")
    machine.install(f"git+{machine.repository.as_uri()}")
    assert "interpreted" in machine.run("grimdeck", "--version")
    machine.check_that_it_plays()
