from tests.games.deabolik.bot.games import FOUR, both_bots, move_of, play_step
from tests.games.deabolik.table import HORDES, Table, cards


def with_market(hands, market, **changes):
    """The first cards of `market` will be available, and the rest upcoming."""
    deck = list(HORDES)
    for card in cards(" ".join([*hands, market])):
        deck.remove(card)
    return Table(*hands, horde_deck=cards(market) + deck, **changes)


def at_reinforcements(hand, **changes):
    """Seat 0 has laid two 7s, and seat 1 three 8s."""
    table = Table(hand, "8 8 8", "", "", devils=FOUR, **changes)
    table.play_to("table", 0).play("table horde-7", "table horde-7")
    table.play_to("table", 1).play(*["table horde-8"] * 3)
    table.play_to("table", 0, round=2).play("table horde-10")
    return table.play_to("reinforce")


def test_the_free_pick_adds_to_the_number_in_hand():
    table = with_market(["9 9 6", "", ""], "7 9 10", souls=[0, 0, 0])
    assert move_of("easy", table.play_to("pick", 0)) == "take horde-9"


def test_souls_are_spent_in_the_last_year():
    table = with_market(["9 9", "8 8 8", "7 7 7"], "6 9 10 9 6 9 10 10 10", year=6, souls=[3, 0, 0])
    assert play_step("easy", table.play_to("pick", 0)) == ["buy horde-9", "buy upcoming 0", "buy upcoming 1"]


def test_belial_buys_the_eight_that_he_collects():
    table = with_market(["", "8 8", ""], "8 10 10 6 8", year=6)
    table.play_to("pick", 1).play("take horde-8")
    assert move_of("easy", table) == "buy upcoming 1"


def test_baalzebub_tries_the_deck_when_the_market_has_nothing_for_him():
    table = with_market(["", "", "6 6", ""], "10 10 10 10", devils=FOUR, souls=[0] * 4)
    assert move_of("easy", table.play_to("pick", 2)) == "take deck"


def test_mammon_keeps_his_hordes_from_a_year_that_is_lost():
    table = Table("6 6 6 6 6", "", "10 10").play_to("table", 0).play(*["table horde-6"] * 5)
    assert move_of("easy", table.play_to("table", 2)) == "abstain"


@both_bots
def test_reinforcements_take_first_place(bot):
    assert move_of(bot, at_reinforcements("7 7 7 7 10", year=6)).startswith("reinforce horde-7")


@both_bots
def test_a_devil_that_cannot_improve_its_place_summons(bot):
    assert "horde" not in move_of(bot, at_reinforcements("7 7 9 10", event="world-war"))


def test_oaths_are_laid_as_decoys_now_and_then():
    table = at_reinforcements("7 7 10")
    assert 2 <= sum("oath" in move_of("easy", table, seed) for seed in range(40)) <= 16


def test_the_crystal_ball_adds_the_horde_that_wins():
    table = at_reinforcements("7 7 7 9 10", tables=["crystal-ball", "", "", ""])
    assert move_of("easy", table.play_to("crystal-ball")) == "table horde-7"
