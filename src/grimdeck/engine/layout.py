"""A view laid out as piles and facts, from which the browser and the terminal each draw a plain table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Colour = Literal["black", "red", "green", "blue", "purple", "gold"]
Facts = Mapping[str, str | int | float]


@dataclass(frozen=True)
class Card:
    name: str
    """In full, as a screen reader says it."""
    index: str = ""
    """The letter or number in its corner. A card with no index and no pip shows its name."""
    pip: str = ""
    """A symbol, such as a suit's."""
    colour: Colour = "black"
    move: str | None = None
    """What picking it plays, whenever that is legal. A legal move that no card has gets a button."""
    note: str = ""
    """A word or two under it."""
    marked: bool = False
    """It stands out, as the card that is winning a trick might."""


@dataclass(frozen=True)
class Pile:
    title: str
    cards: Sequence[Card] = ()
    face_down: int = 0
    """How many more it holds, unseen."""


@dataclass(frozen=True)
class Area:
    """The middle of the table, or what lies before one seat."""

    facts: Facts = field(default_factory=dict)
    piles: Sequence[Pile] = ()


@dataclass(frozen=True)
class Layout:
    middle: Area
    seats: Sequence[Area]
    stage: str = ""
    """How far the game is, such as "Round 2 of 7"."""
