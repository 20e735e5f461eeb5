import pytest

import grimdeck
from grimdeck.bots.coaching.evaluator import Advice
from grimdeck.bots.coaching.hints import hint
from grimdeck.bots.coaching.review import Slip, Verdict, costliest, decisions, review

SUITS = ["ash", "brine", "fang", "star", "void"]


def on_the_brink():
    """Ash is one step from the dark. Seat 0 must follow, with the Elder Number or with a card that loses."""
    hands = [
        ["ash-6", "ash-5", "brine-2", "fang-1", "fang-2", "fang-3"],
        ["ash-1", "brine-4", "brine-5", "star-1", "star-2", "star-3"],
    ]
    position = grimdeck.start("dark-trickery", players=2, seed=1).position() | {
        "hands": hands,
        "leader": 1,
        "trackers": dict.fromkeys(SUITS, 0) | {"ash": 12},
        "knowledge": dict.fromkeys(SUITS, 0) | {"ash": 5},
        "closed": ["fang", "star", "void"],
        "elder": 5,
        "elder_deck": [1, 2, 3, 4, 6],
    }
    match = grimdeck.start("dark-trickery", position=position, seed=1)
    match.play(1, "play ash-1")
    return match


def test_a_hint_warns_of_the_card_that_loses():
    best, worst = hint(on_the_brink(), 0, seed=1)
    assert (best.label, best.reason) == ("Play Ash 5", "The trick goes to Ash, which closes.")
    assert (worst.chance, worst.reason) == (0, "The trick goes to Ash, and the game is lost.")


def test_a_blunder_is_found_and_explained():
    match = on_the_brink()
    match.play(0, "play ash-6")
    record = match.record()
    (verdict,) = costliest(review(record, 0, decisions(record, 0)))
    assert (verdict.moves_before, verdict.stage, verdict.slip.played.label) == (1, "Round 1", "Play Ash 6")
    assert "the game is lost" in verdict.slip.played.reason
    assert verdict.slip.better.chance - verdict.chance == pytest.approx(verdict.slip.cost)


def test_one_missed_move_is_one_mistake_however_often_it_was_missed():
    def missed(number, stage, move, cost):
        played, better = (Advice(each, each, 0.5, "", []) for each in ("done", move))
        return Verdict(number, stage, 0.5, Slip(played, better, cost))

    verdicts = [
        missed(1, "Year 1", "cast forge soul-stones", 0.05),
        missed(2, "Year 1", "cast forge soul-stones", 0.08),
        missed(3, "Year 1", "table horde-7", 0.03),
        missed(9, "Year 2", "table horde-7", 0.04),
    ]
    assert [verdict.moves_before for verdict in costliest(verdicts)] == [2, 9, 3]


def test_a_move_that_is_as_good_as_any_is_no_slip():
    match = on_the_brink()
    match.play(0, hint(match, 0, seed=1)[0].move)
    assert [verdict.slip for verdict in review(match.record(), 0, [1])] == [None]


def test_a_verdict_does_not_depend_on_what_was_hidden_or_on_the_other_verdicts():
    match = grimdeck.start("dark-trickery", seed=3)
    for _ in range(12):
        seat = match.waiting_on()[0]
        match.play(seat, grimdeck.suggest(match, seat, bot="easy", seed=1))
    record = match.record()
    numbers = decisions(record, 0)
    assert len(numbers) > 1
    assert list(review(record, 0, numbers))[-1:] == list(review(record, 0, numbers[-1:]))

    twins = [
        on_the_brink().record() | {"moves": [[1, "play ash-1"], [0, "play ash-6"]], "seed": seed}
        for seed in "12"
    ]
    twins[1]["position"]["hands"][1] = ["ash-1", "void-2", "void-3", "star-4", "star-5", "star-6"]
    assert list(review(twins[0], 0, [1])) == list(review(twins[1], 0, [1]))


def test_what_a_bot_played_after_a_concession_is_not_judged():
    match = grimdeck.start("dark-trickery", seed=3)
    for _ in range(20):
        seat = match.waiting_on()[0]
        match.play(seat, match.legal_moves(seat)[0])
    record = match.record()
    first, second, *_ = decisions(record, 0)
    assert decisions(record | {"concessions": [{"seat": 0, "after": second}]}, 0) == [first]
