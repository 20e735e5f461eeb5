import random

import pytest

import grimdeck
from grimdeck.bots.coaching import evaluator, hints
from grimdeck.bots.coaching.hints import hint
from grimdeck.engine.coach import how_often
from grimdeck.match.registry import find_game
from grimdeck.match.scene import scene
from tests.conformance.games import moments
from tests.our_games import GAME_NAMES


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 0.05)
    monkeypatch.setattr(evaluator, "FUTURES", 3)


def is_a_phrase(words):
    return words[0].isupper() and not any(mark in words for mark in ("{", "None", " none ", "horde-", "  "))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_move_has_words(game):
    for match, _ in moments(game, find_game(game).default_players, every=2):
        for seat in match.waiting_on():
            labels = [move.label for move in scene(match, seat, "ABCDEF"[: match.players]).moves]
            assert [
                label for label in labels if not is_a_phrase(label) or label.endswith((" ", "none"))
            ] == []


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_is_legal_ranked_and_explained(game, hasty):
    for match, rng in moments(game, find_game(game).default_players, every=12):
        if not match.over:
            seat = rng.choice(match.waiting_on())
            advice = hint(match, seat, seed=1)
            chances = [each.chance for each in advice]
            assert {each.move for each in advice} <= set(match.legal_moves(seat))
            assert chances == sorted(chances, reverse=True)
            assert all(0 <= each.chance <= 1 and is_a_phrase(each.reason) for each in advice), advice


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_is_the_same_whatever_is_hidden(game, hasty):
    match, rng = grimdeck.start(game, seed=4), random.Random(4)
    for _ in range(4):
        for _ in range(5):
            mover = match.waiting_on()[0]
            match.play(mover, rng.choice(match.legal_moves(mover)))
        seat = match.waiting_on()[0]
        first, second = match.sample(seat, 1), match.sample(seat, 2)
        assert first.position() != second.position()
        assert hint(first, seat, seed=1) == hint(second, seat, seed=1)


@pytest.mark.parametrize(
    ("times", "words"),
    [(0, "hardly ever"), (4, "about 1 time in 10"), (20, "about half the time"), (39, "almost always")],
)
def test_how_often(times, words):
    assert how_often(times, 40) == words


def test_a_hint_to_trade_holds_the_whole_offer(hasty):
    match = grimdeck.start("deabolik", seed=2)
    while True:
        seat = match.waiting_on()[0]
        if (move := grimdeck.suggest(match, seat, bot="easy", seed=1)).startswith("offer"):
            break
        match.play(seat, move)
    (advice,) = hint(match, seat, seed=1)
    assert (advice.move, advice.then[-1], advice.reason.split()[0]) == (move, "send", "Offer")
    match.play(seat, advice.move)
    (midway,) = hint(match, seat, seed=1)
    assert [midway.move, *midway.then] == advice.then
    for item in advice.then:
        match.play(seat, item)
    assert match.view(seat)["question"]["kind"] == "reply"


def test_done_after_a_purchase_is_told_as_buying_no_more():
    match = grimdeck.start("deabolik", seed=2)
    while "buy upcoming 0" not in match.legal_moves(seat := match.waiting_on()[0]):
        match.play(seat, match.legal_moves(seat)[-1])
    match.play(seat, "buy upcoming 0")
    assert {move.text: move.label for move in scene(match, seat, "ABCDE").moves}["done"] == "Buy no more"
