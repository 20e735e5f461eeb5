"""Who may see a thing. An audience is a packed set of viewers, and `audience & viewer` lets one in."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import lowest

SPECTATOR: Final = 1 << 16
NOBODY: Final = 1 << 17
"""Seen by no seat or spectator: only in a replay with all cards shown."""
EVERYONE: Final = (1 << 18) - 1
"""As an audience, all viewers. As a viewer, one who sees every secret."""


def only(seat: i64) -> i64:
    return i64(1) << seat


def viewer_at(seat: int | None) -> i64:
    """The viewer in a seat, or a spectator for None."""
    return SPECTATOR if seat is None else only(seat)


def seat_of(viewer: i64) -> int | None:
    """A viewer's seat, or None for one who has none."""
    return None if viewer & SPECTATOR else lowest(viewer)
