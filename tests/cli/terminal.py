"""The `grimdeck` command as a user runs it, in a folder and with a data folder of the test's own."""

import io
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import grimdeck
from grimdeck import private_files
from grimdeck.cli import main

TO_THE_END = ["1"] * 400


@dataclass(frozen=True)
class Result:
    status: int
    out: str
    err: str

    def refusal(self) -> str:
        """The one line that bad input earns."""
        assert (self.status, self.out) == (2, "")
        (line,) = self.err.splitlines()
        return line


class Terminal:
    def __init__(self, folder: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]):
        self.folder = folder
        self._monkeypatch = monkeypatch
        self._capsys = capsys
        monkeypatch.chdir(folder)
        monkeypatch.setattr(private_files, "user_data_path", lambda *_, **__: folder / "data")
        monkeypatch.setattr("grimdeck.cli.console.COMPILED", True)
        monkeypatch.delenv("GRIMDECK_DATABASE", raising=False)
        monkeypatch.setenv("COLUMNS", "120")
        for colour_switch in ("FORCE_COLOR", "TTY_COMPATIBLE"):
            monkeypatch.delenv(colour_switch, raising=False)

    def run(self, *arguments: str, typing: list[str] | io.StringIO | None = None) -> Result:
        keys = typing if isinstance(typing, io.StringIO) else io.StringIO("\n".join(typing or []))
        self._monkeypatch.setattr(sys, "stdin", keys)
        return Result(main(arguments), *self._capsys.readouterr())

    def kept_games(self) -> list[Path]:
        return sorted(self.folder.glob("data/saves/*"))


def spawn(*arguments: str, **popen) -> subprocess.Popen[str]:
    """A process of its own, for what only a real pipe or signal shows."""
    environment = {**os.environ, "PYTHONPATH": str(Path(grimdeck.__file__).parents[1])}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, *arguments], env=environment, text=True, **(pipes | popen))
