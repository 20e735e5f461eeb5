"""All that a game from outside imports. docs/adding-a-game.md says which members of each are promised."""

from grimdeck.engine.audience import EVERYONE, only, seat_of
from grimdeck.engine.cells import Cells, Field
from grimdeck.engine.chance import Chance
from grimdeck.engine.clues import OPEN, Gathered, Holds, Lacks, Moved
from grimdeck.engine.description import MoveDescription, Section
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.etiquette import Etiquette
from grimdeck.engine.features import FLAG, Features, Inputs, amount, kinds, move_features, position_features
from grimdeck.engine.game import Game
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.layout import Area, Card, Layout, Pile
from grimdeck.engine.log import Json, Log
from grimdeck.engine.measures import CardUse, Measure, Measures, Reading
from grimdeck.engine.memory import Memory
from grimdeck.engine.options import AnyOf, Choice, HouseRule, Number, OneOf
from grimdeck.engine.state import State
from grimdeck.terminal.board import Board

__all__ = [
    "EVERYONE",
    "FLAG",
    "OPEN",
    "AnyOf",
    "Area",
    "Board",
    "Card",
    "CardUse",
    "Cells",
    "Chance",
    "Choice",
    "Encoding",
    "Etiquette",
    "Features",
    "Field",
    "Game",
    "Gathered",
    "Heuristic",
    "Holds",
    "HouseRule",
    "Inputs",
    "Json",
    "Lacks",
    "Layout",
    "Log",
    "Measure",
    "Measures",
    "Memory",
    "MoveDescription",
    "Moved",
    "Number",
    "OneOf",
    "Pile",
    "Reading",
    "Section",
    "State",
    "amount",
    "kinds",
    "move_features",
    "only",
    "position_features",
    "seat_of",
]
