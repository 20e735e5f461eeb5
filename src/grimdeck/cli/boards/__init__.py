"""How each game looks in a terminal. A game's board is the `BOARD` of the module that has its name."""

from importlib import import_module

from grimdeck.cli.boards.board import Board
from grimdeck.cli.boards.plain import PlainBoard
from grimdeck.match.catalogue import GAME_NAMES, find_game, folder_of


def board_for(game: str) -> Board:
    if game not in GAME_NAMES:
        return PlainBoard(find_game(game))
    board: Board = import_module(f"{__name__}.{folder_of(game)}").BOARD
    return board
