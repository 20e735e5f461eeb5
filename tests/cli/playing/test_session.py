"""What a person sees and types at the table."""

import json
import re

import pytest

import grimdeck
from grimdeck.terminal.board import Board
from tests.cli.terminal import TO_THE_END

SUITS = ("ash", "brine", "fang", "star", "void")


@pytest.fixture
def ash_is_led(terminal):
    """Answers a lead of ash-1 from a hand with two ashes. The bot's other cards are stars."""
    position = {
        "round": 1,
        "leader": 1,
        "hands": [
            ["ash-2", "ash-3", "fang-1", "fang-2", "fang-3", "void-1"],
            ["ash-1", "star-1", "star-2", "star-3", "star-4", "star-5"],
        ],
        "culled": [],
        "trackers": dict.fromkeys(SUITS, 0),
        "knowledge": dict.fromkeys(SUITS, 0),
        "closed": [],
        "elder": 4,
        "elder_deck": [1, 6, 2, 5, 3],
        "rising": "ash",
        "rising_deck": ["void", "star", "fang", "brine"],
    }
    match = grimdeck.start("dark-trickery", players=2, seed=1, position=position)
    match.play(1, "play ash-1")
    file = terminal.folder / "game.json"
    file.write_text(json.dumps(match.record()))

    def answer(*typing):
        shown = terminal.run("play", "--resume", "game.json", "--bots", "easy", typing=list(typing)).out
        return shown, [move for seat, move in json.loads(file.read_text())["moves"] if seat == 0]

    return answer


@pytest.mark.parametrize("flags", ["--players 2 --option track=5", "--players 6 --option track=4"])
def test_a_whole_game_fits_80_columns_and_repeats_for_a_seed(terminal, flags):
    command = ("play", "dark-trickery", "--seed", "3", "--bots", "random", *flags.split())
    first = terminal.run(*command, typing=TO_THE_END)
    assert first == terminal.run(*command, typing=TO_THE_END)
    assert (first.status, first.err) == (0, "")
    assert max(map(len, first.out.splitlines())) <= 80
    assert "You have only one move" in first.out


def test_the_longest_track_fits_80_columns(terminal):
    shown = terminal.run(
        "play", "dark-trickery", "--seed", "3", "--bots", "random", "--option", "track=40"
    ).out
    assert len(re.findall(r"[■·]{40} +\d+/40 .*/3", shown)) == 5


def test_a_typed_ending_plays_the_card(ash_is_led):
    assert ash_is_led("ASH 3")[1] == ["play ash-3"]


def test_the_bots_hand_is_not_shown(ash_is_led):
    assert not re.search(r"star[- ]\d", ash_is_led("log", "")[0].lower())


def test_an_illegal_card_shows_its_rule_and_the_question_stays(ash_is_led):
    shown, played = ash_is_led("fang-2", "1")
    assert "T5" in shown
    assert played == ["play ash-2"]


def test_looking_things_up_plays_nothing(ash_is_led):
    shown, played = ash_is_led("help", "rules", "rules T99", "log")
    assert played == []
    for words in ("play CARD", "T21", "Our ruling", "no rule T99"):
        assert words in shown


def test_one_rule_can_be_read_alone(ash_is_led):
    shown, _ = ash_is_led("rules t9")
    assert "T9 " in shown
    assert "T21" not in shown


def test_what_is_typed_is_neither_markup_nor_an_escape(ash_is_led):
    shown, played = ash_is_led("[/bold] \x1b[2j", "rules [/x]\x1b")
    assert played == []
    assert "[/bold]" in shown
    assert "\x1b" not in shown


def test_a_boards_shortcut_is_played_whole_or_not_at_all(ash_is_led, monkeypatch):
    class Hasty(Board):
        def expand(self, typed, view):
            return {"two": ["play ash-3", "play fang-1"], "bad": ["play ash-2", "play ash-2"]}.get(typed, [])

    monkeypatch.setattr("grimdeck.cli.playing.printer.board_for", lambda game: Hasty(game))
    assert ash_is_led("bad", "two")[1] == ["play ash-3", "play fang-1"]
