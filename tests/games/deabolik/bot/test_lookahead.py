from collections import Counter

from grimdeck.games.deabolik.bot.lookahead import blind_copy
from grimdeck.match.registry import find_game
from tests.games.deabolik.table import Table

GAME = find_game("deabolik")


def seated():
    table = Table("7 bury", "6 8 quarrel", "9 9 forge").play_to("pick", 1).play("take horde-10")
    return table.play_to("uniques", 2).match


def test_a_blind_copy_is_the_same_in_every_world_that_the_seat_could_be_in():
    match = seated()
    worlds = [match.state(), *(match.sample(0, seed).state() for seed in range(10))]
    copies = [GAME.position(blind_copy(world, 0)) for world in worlds]
    assert len({str(GAME.position(world)) for world in worlds}) > 1
    assert all(copy == copies[0] for copy in copies)


def test_a_blind_copy_keeps_the_seats_hand_and_every_card():
    def loose_cards(position):
        return Counter(card for pile in [*position["hands"], position["horde_deck"]] for card in pile)

    match = seated()
    truth, blind = match.position(), GAME.position(blind_copy(match.state(), 0))
    assert blind["hands"][0] == truth["hands"][0]
    assert list(map(len, blind["hands"])) == list(map(len, truth["hands"]))
    assert loose_cards(blind) == loose_cards(truth)
