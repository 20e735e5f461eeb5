"""The public API: start, play, view, record and load. It validates every input before the engine sees it."""

from grimdeck.match.match import Match, start
from grimdeck.match.record import load

__all__ = ["Match", "load", "start"]
