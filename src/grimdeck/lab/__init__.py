"""The playtest lab: bots play many games, and the results come with their uncertainty.

The names in `__all__` are public, and need the extra `lab`. They are imported when they are first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from grimdeck.extras import need_extra

if TYPE_CHECKING:
    from grimdeck.lab.api import compare, open_run, report, round_robin, simulate, sweep, tune

__all__ = ["compare", "open_run", "report", "round_robin", "simulate", "sweep", "tune"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    need_extra("lab")
    return getattr(import_module("grimdeck.lab.api"), name)


def __dir__() -> list[str]:
    return __all__
