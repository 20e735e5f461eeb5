"""With no colour, the board still says all that it has to."""

import grimdeck
from grimdeck.games.dark_trickery.game import DarkTrickery
from tests.games.dark_trickery.table import previews_in
from tests.terminal.test_boards import drawn

BOARD = DarkTrickery().terminal_board()

SUITS = ("ash", "brine", "fang", "star", "void")


def on_the_brink():
    """Ash is one cube from closing, fang one step from the dark, and void is closed."""
    position = {
        "round": 3,
        "leader": 0,
        "hands": [
            ["ash-6", "fang-2", "star-4", "void-1", "brine-1", "brine-2"],
            ["ash-1", "brine-3", "brine-4", "brine-5", "brine-6", "star-1"],
        ],
        "culled": ["void-sign"],
        "trackers": dict.fromkeys(SUITS, 0) | {"fang": 12, "star": 5},
        "knowledge": dict.fromkeys(SUITS, 0) | {"ash": 3},
        "closed": ["void"],
        "elder": 4,
        "elder_deck": [1, 6, 2, 5, 3],
        "rising": "star",
        "rising_deck": ["void", "ash", "fang", "brine"],
    }
    return grimdeck.start("dark-trickery", seed=1, position=position)


def play(match, trick):
    for card in trick.split():
        match.play(match.waiting_on()[0], f"play {card}")


def test_each_gate_shows_its_state_in_words_and_numbers():
    lines = drawn(BOARD.draw(on_the_brink().view(0), ["You", "Bot 1"])).splitlines()
    rows = {words[0]: line for line in lines if (words := line.strip("│").split())}
    assert "3/4" in rows["Ash"]
    assert "12/13!" in rows["Fang"]
    assert "Rising" in rows["Star"]
    assert "Closed" in rows["Void"]
    assert "Void Sign" in rows["Culled"]


def test_each_card_says_what_it_would_do():
    previews = previews_in(on_the_brink())
    assert "Ash creeps 1 and closes" in previews["play ash-6"]
    assert "Fang reaches the dark and all is lost" in previews["play fang-2"]
    assert "Star falls back 1" in previews["play star-4"]
    assert "Void is closed" in previews["play void-1"]


def test_the_cull_is_named_and_its_moves_explained():
    match = on_the_brink()
    for trick in ("ash-6 ash-1", "star-4 star-1", "void-1 brine-3", "brine-1 brine-4", "brine-5 brine-2"):
        play(match, trick)
    play(match, "brine-6 fang-2")
    view = match.view(1)
    assert "the cull" in drawn(BOARD.draw(view, ["Bot 0", "You"]))
    assert previews_in(match)["cull ash-6"] == "Remove Ash 6 from the game."
