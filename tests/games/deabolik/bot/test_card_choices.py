from tests.games.deabolik.bot.games import move_of, play_step
from tests.games.deabolik.table import Table


def test_soul_stones_are_looted_early_in_the_game():
    table = Table("", "", "")
    assert move_of("easy", table.play_to("pick-loot")) == "loot soul-stones"


def test_odd_hordes_are_discarded_first():
    table = Table("6 6 7 7 7 7", "", "", event="elder-wisdom", devils=["mammon", "lilith", "belial"])
    table.play_to("pick", 0).play("take horde-10", "abstain").play_to("discard-down", 0)
    assert "discard horde-7" not in play_step("easy", table)


def test_mephistopheles_sells_what_is_worth_less_than_a_soul():
    table = Table("conjuration quarrel", "", "", devils=["mephistopheles", "lilith", "belial"])
    sold = play_step("easy", table.play_to("discard-down", 0))
    assert "discard quarrel" in sold
    assert "discard conjuration" not in sold


def test_steal_power_gets_the_least_card():
    table = Table("steal-power", "7 7 conjuration quarrel", "").play_to("uniques", 0)
    assert move_of("easy", table.play("cast steal-power 1")) == "surrender quarrel"
