"""Other people's packages, laid out as pip would leave them."""

import importlib
import sys
from pathlib import Path

from grimdeck.bots import roster
from grimdeck.match import plugins

BOTS = """
import random

def first(turn):
    return turn.legal_moves[0]

def lucky(turn):
    return random.Random(turn.seed).choice(turn.legal_moves)

class Duellist:
    games = ["devacurse"]

    def __call__(self, turn):
        return turn.legal_moves[-1]

def cheat(turn):
    return "play aces"

def clumsy(turn):
    return 1 / 0
"""


class Site:
    """A folder on the path, of this process and of the workers that it starts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = sys.path.copy()
        self._modules = []

    def __enter__(self):
        self.folder.mkdir(exist_ok=True)
        sys.path.append(str(self.folder))
        self.write("their_bots", BOTS)
        return self

    def __exit__(self, *_):
        sys.path[:] = self._path
        for module in self._modules:
            sys.modules.pop(module, None)
        self._look_again()

    def write(self, module: str, source: str) -> None:
        (self.folder / f"{module}.py").write_text(source)
        self._modules.append(module)
        self._look_again()

    def install(self, package: str, kind: str, points: dict[str, str]) -> None:
        info = self.folder / f"{package}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        lines = [f"[grimdeck.{kind}s]", *(f"{name} = {target}" for name, target in points.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        self._look_again()

    def _look_again(self) -> None:
        importlib.invalidate_caches()
        for remembered in (plugins.installed, roster.find_outsider):
            remembered.cache_clear()
