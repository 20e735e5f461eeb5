"""Deabolik as a person meets it in the terminal, with no colour."""

import json

import pytest

from grimdeck.games.deabolik.game import Deabolik
from tests.games.deabolik.table import Table
from tests.terminal.test_boards import drawn

BOARD = Deabolik().terminal_board()


@pytest.fixture
def sit(terminal):
    """Takes seat 0 of a table, and gives what was shown and the moves that were added."""

    def sit(table, *typing):
        file, record = terminal.folder / "game.json", table.match.record()
        file.write_text(json.dumps(record))
        shown = terminal.run("play", "--resume", "game.json", "--bots", "random", typing=list(typing)).out
        assert max(map(len, shown.splitlines())) <= 80
        added = json.loads(file.read_text())["moves"][len(record["moves"]) :]
        return shown, [move for seat, move in added if seat == 0]

    return sit


def board(table, seat=0):
    return " ".join(drawn(BOARD.draw(table.match.view(seat), ["", "", ""])).replace("│", "").split())


def test_the_board_shows_the_table_and_only_the_viewers_hand():
    table = Table("7 7 bury", "8 quarrel", "9", tables=["", "wand-of-might", ""], year=2, event="world-war")
    shown = board(table)
    for words in (
        "> 0 Lilith YOU 2 1 9",
        "1 Belial 2 0 8 · · · 1 · Wand of Might",
        "World War: Summon gives two Souls.",
        "1. Belial (a 9)",
        "[5] 10",
        "Hand 7 7, Bury Bury: Discard any tabled Horde.",
        "6 of Lilith (6): 6 points now",
    ):
        assert words in shown
    assert "Two Devils cannot" not in shown


def test_a_bystander_sees_only_how_many_hand_cards_are_offered():
    table = Table("bury", "", "").trading().play("offer 1", "give bury", "ask oath", "lead", "send")
    assert "From Lilith: Bury From you: an Oath of Belial" in board(table, 1)
    assert "From Lilith: 1 hand card From Belial" in board(table, 2)
    table.play("accept")
    assert "leads Belial" in board(table)


def test_an_offer_is_sent_in_one_line(sit):
    _, played = sit(Table("7 7 7", "", "").trading(), "offer mammon give 2 souls, 7 ask oath lead")
    assert played[:7] == ["offer 2", "give soul", "give soul", "give horde-7", "ask oath", "lead", "send"]


def test_a_refused_offer_gives_the_reason_and_uses_nothing_up(sit):
    shown, played = sit(Table("", "", "").trading(), "offer mammon give 3 souls")
    assert "no more Souls to give" in shown
    assert played == []


def test_an_offer_is_haggled_in_one_line(sit):
    table = Table("", "7 7 8 8", "").trading(1).play("offer 0", "ask soul", "send")
    shown, played = sit(table, "haggle give soul ask 8")
    assert "Get nothing; give 1 Soul" in shown
    assert played[:4] == ["haggle", "give soul", "ask horde-8", "send"]


def test_the_bots_face_down_cards_are_counted_before_the_person_reinforces(sit):
    shown, played = sit(Table("6 6 7 8 9 10", "7 7 7", "8 8 8").play_to("reinforce"), "reinforce oath 10 7")
    question = shown[: shown.index("Your move")]
    assert " ".join(question.replace("│", "").split()).count("face down") == 3  # Two bots, and the prompt.
    assert len(question[question.rindex("╯") :].splitlines()) < 9
    assert played[0] == "reinforce horde-7 horde-10 oath"


def test_the_bids_are_one_line_and_a_bare_number_is_no_bid(sit):
    shown, played = sit(Table("", "", "", event="leviathan"), "7", "bid 20")
    assert "From bid 1 to bid 20" in shown
    assert "No move has that number" in shown
    assert played[0] == "bid 20"


def test_a_window_looks_the_same_whoever_holds_the_counter(sit, monkeypatch):
    monkeypatch.setattr("grimdeck.cli.playing.session.suggest", lambda *_, **__: "pass")
    first, second = (
        sit(Table("quarrel", *hands), "cast quarrel belial mammon", "")[0]
        for hands in (("double-cross", "7"), ("7", "double-cross"))
    )
    assert "Nobody countered" in first
    assert first == second


def test_a_card_is_looked_up_by_any_of_its_words(sit):
    shown, played = sit(
        Table("bury", "", "").play_to("pick"),
        "help wand of might",
        "rules plague",
        "help oath",
        "help nonsense",
    )
    for words in ("Wand of Might (Artifact)", "U16", "D38", "no card or rule 'nonsense'"):
        assert words in shown
    assert played == []


def test_the_last_year_is_played_by_number_and_its_replay_ends_with_the_scoring(sit, terminal):
    shown, _ = sit(Table("7", "8", "9", year=6, options={"offers": 1}), *["1"] * 60)
    told = terminal.run("replay", "game.json").out
    for text in (shown, told):
        assert "Dominance, from first to last:\n  " in text
        assert "Oaths (points) of" in text
        assert "Overlord: " in text
