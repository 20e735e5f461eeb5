import random

import pytest

import grimdeck
from grimdeck.games.deabolik.rules.spelling import SPELLINGS
from tests.conformance.games import moments
from tests.games.deabolik.table import Table


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["cast quarrel 0 2", "offer 2"], r"Quarrel keeps you from trading with Mammon \(U8\)"),
        (["offer 0"], "another Devil"),
        (["offer 4"], "no seat 4"),
        (["force 1"], "Drunken Agreement"),
        (["cast bury"], "needs a target, as in: cast bury 1 horde-8"),
        (["cast bury 1 horde-6"], "Belial does not have a 6 on the table"),
        (["cast forge wand-of-might"], "You do not have Forge in your hand"),
        (["offer 1", "give oath", "give oath", "give oath"], "at most two of its own Oaths"),
        (["offer 1", "ask soul", "ask soul", "ask soul"], "Belial has only 2 Souls"),
        (["offer 1", "ask sanctuary"], "Sanctuary is in no other Devil's hand"),
        (["offer 1", "send"], "empty offer"),
        (["offer 1", "ask horde-6", "send", "accept"], "You do not hold all that is asked"),
        (["done", "buy horde-10", "take horde-10"], "free pick cannot follow a purchase"),
        (["done", "buy upcoming 0", "buy upcoming 0", "buy deck"], "costs 1 Soul, and you have 0"),
        (["done", "take deck"], "Only Baalzebub"),
        (["done", "take horde-10", "done"], "must lay at least one Horde"),
        (["cast quarrel 2 1"], "the lower first"),
        (["offer 1", "give oath-lilith"], "the move for that is: give oath"),
        (["jump"], r"You are asked to cast, trade or say done \(D11\)"),
    ],
)
def test_a_refusal_speaks_the_games_words(moves, reason):
    table = Table("quarrel bury", "8 8", "").trading().play(*moves[:-1])
    with pytest.raises(grimdeck.MoveError, match=reason):
        table.play(moves[-1])


def test_any_move_at_any_question_is_legal_or_has_a_reason_that_tells_no_secret():
    def reason(match, seat, move):
        with pytest.raises(grimdeck.MoveError, match=r"is not legal\. \w") as error:
            match.play(seat, move)
        return str(error.value)

    spellings = sorted(SPELLINGS.values())
    for match, _ in moments("deabolik", 4, every=3):
        for seat in match.waiting_on()[:1]:
            world, legal = match.sample(seat, 1), match.legal_moves(seat)
            for move in random.Random(len(match.record()["moves"])).sample(spellings, 40):
                assert move in legal or reason(match, seat, move) == reason(world, seat, move)
