"""The example game, really built and installed by pip, into a folder of its own."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import grimdeck
from tests.outside import OH_HELL

pytestmark = pytest.mark.slow

SIMULATE = ("-m", "grimdeck", "simulate", "oh-hell", "--bots", "easy,random", "--games", "10", "--json")


def python(*arguments, path=None, **variables):
    folders = filter(None, [path and str(path), os.environ.get("PYTHONPATH")])
    environment = os.environ | variables | {"PYTHONPATH": os.pathsep.join(folders)}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True, timeout=600)


@pytest.mark.parametrize(("compiler", "suffix"), [({}, ".so"), ({"CC": "no-such-compiler"}, ".py")])
def test_it_is_found_by_its_entry_point_and_plays_as_its_source_does(tmp_path, site, compiler, suffix):
    source, target = shutil.copytree(OH_HELL, tmp_path / "source"), tmp_path / "target"
    flags = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", target)
    python("-m", "pip", "install", *flags, source, **compiler)
    shutil.rmtree(source)
    assert (
        python("-c", "from oh_hell import deal; print(deal.__file__)", path=target).strip().endswith(suffix)
    )
    assert (target / "oh_hell/rulebook.md").is_file()

    site.install_oh_hell()
    installed = python(*SIMULATE, path=target)
    assert installed == python(*SIMULATE, path=site.folder)
    assert json.loads(installed)["options"] == grimdeck.start("oh-hell").options
