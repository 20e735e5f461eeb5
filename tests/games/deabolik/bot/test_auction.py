from tests.games.deabolik.bot.games import FOUR, both_bots, move_of
from tests.games.deabolik.table import Table


def auction(**changes):
    return Table("7 7", "8 8", "9 9", "10 10", devils=FOUR, event="leviathan", **changes)


@both_bots
def test_leviathan_is_worth_a_soul(bot):
    assert move_of(bot, auction()) == "bid 1"


@both_bots
def test_nobody_bids_into_a_debt_that_would_outlast_the_game(bot):
    assert move_of(bot, auction(year=5).play("bid 3")) == "pass"
