"""A time limit for a search, which checks it after each step: a sample, or a call of the heuristic."""

from collections.abc import Callable
from time import monotonic
from typing import final


class OutOfTimeError(Exception):
    """Unwinds a simulation, so that the search can answer from those that it has finished."""


@final
class Deadline:
    """A step cannot be interrupted, so none is begun unless the longest so far would still fit."""

    def __init__(self, seconds: float, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._step_began = clock()
        self._longest_step = 0.0
        self._reserved = 0.0
        self._end = self._step_began + seconds

    def begin_step(self) -> None:
        """What came before, such as loading a record, used up time but is no guide to a step's length."""
        self._step_began = self._clock()

    def check(self) -> None:
        """Ends one step and begins the next, or raises OutOfTimeError."""
        now = self._clock()
        self._longest_step = max(self._longest_step, now - self._step_began)
        self._step_began = now
        if now + self._longest_step > self._end - self._reserved:
            raise OutOfTimeError

    def seconds_left(self) -> float:
        return self._end - self._clock()

    def reserve(self, share: float) -> None:
        """Holds back a share of the time that is left, in place of any that was held back before."""
        self._reserved = share * max(self.seconds_left(), 0.0)


def check(deadline: Deadline | None) -> None:
    """A search with no deadline reads no clock, and so is deterministic."""
    if deadline is not None:
        deadline.check()
