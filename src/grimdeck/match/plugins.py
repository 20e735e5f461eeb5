"""Finds installed bots and games by entry point, and reports those that fail to load."""

import importlib
import logging
import os
import pkgutil
import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TypeVar

from grimdeck.engine.errors import SetupError
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed

T = TypeVar("T")

log = logging.getLogger(__name__)

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
_INTERNAL_PATHS = ("<frozen", f"{Path(__file__).parents[1]}{os.sep}", importlib.__file__, pkgutil.__file__)


@cache
def installed(kind: str) -> dict[str, list[EntryPoint]]:
    """For each name among the entry points of "bot" or "game", what claims it. Nothing is imported.

    grimdeck's own come first, and the rest follow by name.
    """
    points = entry_points(group=f"grimdeck.{kind}s")
    claims: dict[str, list[EntryPoint]] = {}
    for point in sorted(points, key=lambda point: (_package(point) != "grimdeck", point.name, point.value)):
        claims.setdefault(point.name, []).append(point)
    return claims


def package_of(kind: str, name: str) -> str:
    """The package to upgrade, for a newer version of an installed plug-in."""
    return _package(installed(kind)[name][0])


def target_of(kind: str, name: str) -> str:
    """An installed plug-in's `module:name`. Another package cannot take a name from grimdeck."""
    first, *rivals = dict.fromkeys(point.value for point in installed(kind)[name])
    require(_NAME.fullmatch(name), "A name is up to 40 letters, digits, hyphens and underscores.")
    if rivals:
        require(package_of(kind, name) == "grimdeck", f"Its name is claimed by {listed([first, *rivals])}.")
        log.warning("%s is ignored: grimdeck has its own %s named %s.", listed(rivals), kind, name)
    return first


def _package(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


@contextmanager
def loading(kind: str, name: str) -> Iterator[None]:
    """Whatever goes wrong in here becomes a `SetupError` that names the plug-in."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, SetupError) else summarise_error(error)
        raise SetupError(f"The {kind} {name} cannot be loaded. {cause}") from error


def load_each(load: Callable[[str], T], names: Iterable[str]) -> list[T]:
    """Each of the others is named in the log, which by default goes to standard error."""
    loaded = []
    for name in names:
        try:
            loaded.append(load(name))
        except SetupError as error:
            log.warning("%s", error)
    return loaded


def summarise_error(error: BaseException) -> str:
    """An error in one line, with the last place outside grimdeck and the importer that it came through."""
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(_INTERNAL_PATHS)
    ]
    return f"{type(error).__name__}: {' '.join(str(error).split())}".rstrip(": ") + "".join(places[-1:])
