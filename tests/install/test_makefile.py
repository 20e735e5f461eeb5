"""The Makefile, in a checkout where nothing is installed yet."""

import shutil
import subprocess

from tests.test_manual import ROOT


def test_a_recipe_can_be_expanded_before_the_tools_are_installed(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "web").mkdir()
    for name in ("pyproject.toml", "constraints.txt", "web/package-lock.json"):
        (tmp_path / name).touch()
    planned = subprocess.run(
        ["make", "--dry-run", "lint"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert "npm-cli.js" in planned.stdout
    assert ".venv/bin/python" not in planned.stderr
