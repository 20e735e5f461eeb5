"""How each game looks in a terminal. A game's board is the `BOARD` of the module that has its name."""

from importlib import import_module
from importlib.util import find_spec

from grimdeck.cli.boards.board import Board
from grimdeck.match.catalogue import folder_of


def board_for(game: str) -> Board:
    module = f"{__name__}.{folder_of(game)}"
    board: Board = import_module(module).BOARD if find_spec(module) else Board()
    return board
