"""What a seat remembers, and what stays secret from it."""

import random

import pytest

import grimdeck
from grimdeck.match.scene import scene
from tests.games.deabolik.subject import check_material
from tests.games.deabolik.table import Table


def told_to(seat, table):
    match = table.match
    world = match.sample(seat, 1)
    move = grimdeck.suggest(match, seat, seed=1) if seat in match.waiting_on() else None
    return scene(match, seat, "ABC"), world.position(), [world.view(other) for other in range(3)], move


def test_a_card_that_entered_a_hand_openly_is_remembered():
    table = Table("", "", "").play("done", "take horde-10")
    assert table.sampled_hands(viewer=1, seat=0) == {"10"}
    assert table.match.view(1)["devils"][0]["known"] == ["horde-10"]


def test_a_blind_buy_is_known_to_the_buyer_alone():
    table = Table("", "", "").play("done", "buy deck")
    assert table.sampled_hands(viewer=0, seat=0) == {"10"}
    assert table.sampled_hands(viewer=1, seat=0, samples=200) == {"6", "7", "8", "9", "10"}
    assert "card" not in table.match.events(1)[-1]


def test_a_devil_with_no_horde_to_lay_is_known_to_have_none():
    table = Table("bury", "7", "")
    assert table.sampled_hands(viewer=2, seat=0) > {"bury", "7"}
    assert table.play("done", "done", "done").sampled_hands(viewer=2, seat=0) == {"bury"}


def test_traded_hand_cards_are_seen_by_the_two_parties_and_counted_by_the_rest():
    table = Table("bury forge", "", "").trading().play("offer 1", "give bury", "send", "accept")
    assert table.sampled_hands(viewer=1, seat=0) == {"forge"}
    assert table.sampled_hands(viewer=2, seat=1) == {"bury", "forge"}


def test_a_card_cannot_go_there_and_back_in_one_trade():
    table = Table("bury", "forge", "").trading()
    table.play("offer 1", "give bury", "ask forge", "send", "accept", "cast forge wand-of-might")
    assert table.sampled_hands(viewer=2, seat=1) == {"bury"}


def test_a_declined_offer_still_showed_its_partner_the_cards():
    table = Table("bury", "", "forge").trading()
    assert table.sampled_hands(viewer=1, seat=0) == {"bury", "forge"}
    assert table.play("offer 1", "give bury", "send", "decline").sampled_hands(viewer=1, seat=0) == {"bury"}


def test_a_surrendered_hand_card_is_seen_by_two():
    table = Table("steal-power", "bury forge", "").play("cast steal-power 1", "surrender forge")
    assert table.sampled_hands(viewer=0, seat=1) == {"bury"}
    assert table.sampled_hands(viewer=2, seat=0) == {"bury", "forge"}


def test_the_dealt_oaths_stay_secret_until_the_end():
    match = grimdeck.start("deabolik", players=3, seed=1)
    while match.view(0)["phase"] == "choose":
        match.play(match.waiting_on()[0], match.legal_moves(match.waiting_on()[0])[0])
    hands = [match.sample(0, seed).position()["hands"][1] for seed in range(30)]
    assert len({tuple(hand[2:]) for hand in hands}) == 2
    assert match.view(0)["devils"][1]["score"] is None


def test_the_crystal_balls_sight_is_private_and_outlasts_the_ball():
    table = Table("thief-in-the-night", "", "", tables=["", "crystal-ball", ""])
    assert [table.match.view(seat)["next_event"] for seat in range(3)] == [None, "world-war", None]
    match = table.play("cast thief-in-the-night crystal-ball").match
    tops = [{match.sample(seat, seed).position()["event_deck"][0] for seed in range(40)} for seat in range(3)]
    assert [len(top) for top in tops] == [1, 1, 5]


def test_a_sample_keeps_the_count_of_a_face_down_reinforcement():
    table = Table("7 7 7 7 7", "", "").play_to("reinforce").play("reinforce horde-7 oath")
    for seed in range(20):
        world = table.match.sample(1, seed)
        world.play(1, "reinforce")
        world.play(2, "reinforce")
        (flip,) = [event for event in world.events(1) if event["type"] == "reinforcements"]
        assert len(flip["laid"][0]) == 2


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (["offer 1"], ["offer 2", "give soul", "give bury", "lead"]),
        (["offer 1", "give bury", "cancel"], ["offer 2", "cancel"]),
        (["offer 1", "give bury", "ask horde-7", "send"], ["offer 1", "ask horde-9", "give forge", "send"]),
        (["offer 1", "give bury", "send", "accept"], ["offer 1", "give forge", "send", "accept"]),
    ],
    ids=["drafting", "cancelled", "sent", "accepted"],
)
def test_a_bystander_cannot_tell_two_offers_apart(first, second):
    twins = [Table("bury forge", "8 8", "").trading().play(*moves) for moves in (first, second)]
    assert told_to(2, twins[0]) == told_to(2, twins[1])
    assert told_to(None, twins[0]) == told_to(None, twins[1])


def test_a_sealed_reinforcement_shows_only_its_size():
    moves = ("reinforce horde-7 horde-7", "reinforce oath oath")
    twins = [Table("7 7 7 7", "", "").play_to("reinforce").play(move) for move in moves]
    assert told_to(1, twins[0]) == told_to(1, twins[1])
    assert twins[0].match.view(1)["devils"][0]["laid"] == 2


def test_a_window_shows_neither_an_answer_nor_who_has_given_one():
    def window(*answers):
        return Table("quarrel", "double-cross", "").play("cast quarrel 1 2", *answers)

    assert told_to(2, window("counter")) == told_to(2, window("pass"))
    for seat in (0, 2, None):
        assert scene(window("counter").match, seat, "ABC") == scene(window().match, seat, "ABC")


def test_a_bystander_cannot_tell_whether_the_partner_holds_what_is_asked():
    table = Table("", "8 8 8", "").trading().play("offer 1", "ask horde-6", "send")
    assert {"accept" in table.match.sample(2, seed).legal_moves(1) for seed in range(40)} == {True, False}


def eager_to_trade(rng, moves):
    swaps = [move for move in moves if move.startswith(("give ", "ask horde", "offer"))]
    if "accept" in moves:
        return "accept"
    if "send" in moves and rng.random() < 0.6:
        return "send"
    return "done" if "done" in moves and not swaps else rng.choice(swaps or moves)


@pytest.mark.parametrize("seed", range(3))
def test_samples_fit_after_scores_of_unseen_trades(seed):
    match, rng = grimdeck.start("deabolik", players=6, seed=seed), random.Random(seed)
    while not match.over:
        seat = match.waiting_on()[0]
        match.play(seat, eager_to_trade(rng, match.legal_moves(seat)))
        if rng.random() < 0.01 or match.over:
            world = match.sample(seat, 1)
            assert world.view(seat) == match.view(seat)
            check_material(world)
    assert sum(event["type"] == "accept" for event in match.events(None)) > 60
