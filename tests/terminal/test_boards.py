import io
import sys
from types import SimpleNamespace

import pytest
from rich.console import Console

import grimdeck
from grimdeck.engine.description import describe_json
from grimdeck.match.scene import scene
from grimdeck.terminal.board import Board
from grimdeck.terminal.layout_board import board_for
from tests.our_games import our_games


def drawn(renderable):
    """As it looks with no colour, on a screen of 80 columns."""
    screen = io.StringIO()
    Console(file=screen, width=80, color_system=None).print(renderable)
    return screen.getvalue()


def test_the_bare_board_lists_any_view():
    game = SimpleNamespace(describe=lambda view, names: describe_json(view))
    assert "top card  [red]" in drawn(Board(game).draw({"top_card": "[red]", "pile": [1, 2]}, ["You"]))


@pytest.mark.parametrize("game", our_games(), ids=lambda game: game.name)
def test_a_board_draws_every_kind_of_moment_of_a_full_table_without_cutting_a_word(game):
    board = board_for(game)
    match = grimdeck.start(game.name, players=game.max_players, seed=2)
    names = [f"Bot {seat}" for seat in range(match.players)]
    moments = set()
    while not match.over:
        seat = match.waiting_on()[0]
        now = scene(match, seat, names, since=sys.maxsize)  # The log is not drawn.
        moment = (now.view["rule"], min(len(now.legal_moves), 2))
        if moment not in moments:
            moments.add(moment)
            assert "…" not in drawn(board.draw(now.view, names)) + drawn(board.glance(now.view, names))
        numbered = board.menu(now.legal, now.view).numbered
        assert numbered
        assert set(numbered) <= set(now.legal_moves)
        match.play(seat, grimdeck.suggest(match, seat, bot="random", seed=1))
