import json

import pytest

import grimdeck


@pytest.fixture
def match():
    return grimdeck.start("dark-trickery", players=3, seed=5)


def play(match, moves):
    while not match.over and len(match.record()["moves"]) < moves:
        seat = match.waiting_on()[0]
        match.play(seat, match.legal_moves(seat)[0])
    return match.record()


def in_words(card):
    return card.replace("-", " ").title()


def replay(terminal, record, *flags):
    (terminal.folder / "game.json").write_text(json.dumps(record))
    return terminal.run("replay", "game.json", *flags)


def test_every_card_played_is_told(terminal, match):
    record = play(match, 1000)
    told = replay(terminal, record).out
    assert all(in_words(move.split()[1]) in told for _, move in record["moves"] if move.startswith("play"))
    assert "unfinished" not in told


def test_without_a_seat_all_hands_are_shown(terminal, match):
    told = replay(terminal, match.record()).out
    assert all(in_words(card) in told for hand in match.position()["hands"] for card in hand)
    assert "unfinished" in told


def test_a_seat_is_told_its_own_hand_only(terminal, match):
    told = replay(terminal, match.record(), "--seat", "1").out
    shown = [sum(in_words(card) in told for card in hand) for hand in match.position()["hands"]]
    assert shown == [0, 6, 0]


@pytest.mark.parametrize("seat", ["3", "-1"])
def test_a_seat_that_is_not_at_the_table_is_refused(terminal, match, seat):
    assert seat in replay(terminal, match.record(), "--seat", seat).refusal()


def test_a_damaged_record_names_the_move_and_tells_no_half_story(terminal, match):
    record = play(match, 5)
    record["moves"][3][1] = "play [/red]\x1b[2J"
    line = replay(terminal, record).refusal()
    assert "move 4" in line.lower()
    assert "\x1b" not in line


@pytest.mark.parametrize("content", [b"", b"\xff\x00\xfe", b'{"format": 1', b"[]"])
def test_what_is_not_a_record_is_refused(terminal, content):
    (terminal.folder / "game.json").write_bytes(content)
    assert "record" in terminal.run("replay", "game.json").refusal()
