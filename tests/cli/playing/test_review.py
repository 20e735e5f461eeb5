import json

import pytest

from tests.bots.coaching.test_review import on_the_brink


@pytest.fixture
def blunder(terminal):
    match = on_the_brink()
    match.play(0, "play ash-6")
    (terminal.folder / "game.json").write_text(json.dumps(match.record()))


def test_a_review_charts_the_game_and_names_the_blunder(terminal, blunder):
    told = terminal.run("review", "game.json").out
    assert all(
        words in told for words in ("Round 1  0%", "Seat 0 lost.", "move 2, cost", "Play Ash 6", "Better")
    )
    (verdict,) = json.loads(terminal.run("review", "game.json", "--json").out)["verdicts"]
    assert verdict["slip"]["played"]["move"] == "play ash-6"


def test_a_seat_with_no_choice_and_one_that_is_not_there(terminal, blunder):
    (terminal.folder / "unplayed.json").write_text(json.dumps(on_the_brink().record()))
    assert "no real choice" in terminal.run("review", "unplayed.json").out
    assert "no seat 2" in terminal.run("review", "game.json", "--seat", "2").refusal()


def test_a_hint_at_the_terminal(terminal):
    told = terminal.run("play", "dark-trickery", "--bots", "easy", "--seed", "1", typing=["hint", "quit"]).out
    assert "%  Play " in told.partition("> hint")[2]
