import pytest

from grimdeck.games.deabolik.rules.cards import UNIQUE_NAMES
from tests.games.deabolik.bot.games import FOUR, both_bots, move_of, played_by
from tests.games.deabolik.table import Table


def close_race(caster, rival="", **changes):
    """In the last Year's second round, seat 0's three 8s trail seat 1's three 7s."""
    hands = f"8 8 8 {caster}", f"7 7 7 {rival}", "", ""
    table = Table(*hands, devils=FOUR, year=6, influence=[5, 5, 3, 2], souls=[0] * 4, **changes)
    table.play_to("table", 0).play(*["table horde-8"] * 3)
    table.play_to("table", 1).play(*["table horde-7"] * 3)
    return table.trading()


@pytest.mark.parametrize(
    ("card", "cast"),
    [("bury", "cast bury 1 horde-7"), ("infernal-plague", "cast infernal-plague")],
)
def test_a_spell_is_aimed_at_the_rival_that_is_ahead(card, cast):
    assert move_of("easy", close_race(card)) == cast


@both_bots
def test_a_spell_that_would_do_nothing_is_kept(bot):
    table = Table("8 8 bury infernal-plague", "", "", options={"offers": 0})
    assert move_of(bot, table.play_to("uniques", 0)) == "done"


def test_the_thief_takes_the_better_artifact():
    table = Table("thief-in-the-night", "", "", tables=["", "crystal-ball", "soul-stones"])
    assert move_of("easy", table.play_to("uniques", 0)) == "cast thief-in-the-night soul-stones"


@both_bots
def test_a_ritual_that_hurts_is_countered(bot):
    table = close_race("bury", "vortex-of-magic").play("cast bury 1 horde-7")
    assert move_of(bot, table) == "counter"


@both_bots
def test_a_ritual_that_helps_is_let_through(bot):
    table = close_race("bury", "vortex-of-magic").play("cast bury 0 horde-8")
    assert move_of(bot, table) == "pass"


def test_a_devil_with_no_souls_defies_the_call():
    table = close_race("call-of-followers", "7").play("cast call-of-followers 1")
    assert move_of("easy", table) == "pay"


@pytest.mark.slow
def test_every_event_and_ritual_finds_a_use():
    used = set()
    for seed in range(20):
        events = played_by(["easy"] * 5, seed, offers=0).events(None)
        used |= {event["card"] for event in events if event["type"] == "cast"}
    assert used == set(UNIQUE_NAMES[UNIQUE_NAMES.index("double-cross") + 1 :])
