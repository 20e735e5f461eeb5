"""The checked face of the engine: start, play, view, record and load."""

from grimdeck.match.match import Match, start
from grimdeck.match.record import load

__all__ = ["Match", "load", "start"]
