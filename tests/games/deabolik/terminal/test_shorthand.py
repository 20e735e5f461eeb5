import pytest

from grimdeck.engine.errors import MoveError
from grimdeck.games.deabolik.terminal.shorthand import expand
from tests.games.deabolik.table import Table

VIEW = Table("", "", "").match.view(0) | {"upcoming": ["horde-10", "horde-9", "horde-9"]}


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        (
            "offer mammon give 2 souls, 7 ask oath lead",
            "offer 2, give soul, give soul, give horde-7, ask oath, lead, send",
        ),
        ("offer 1 wand of might for two 8s", "offer 1, give wand-of-might, ask horde-8, ask horde-8, send"),
        (
            "offer bel support, ask for a soul and plague",
            "offer 1, support, ask soul, ask infernal-plague, send",
        ),
        ("offer mammon give nothing ask soul stones send", "offer 2, ask soul-stones, send"),
        ("offer mammon", "offer 2"),
        ("haggle give soul ask 8", "haggle, give soul, ask horde-8, send"),
        ("give 7 soul", "give horde-7, give soul"),
        ("give 6 souls", ", ".join(["give soul"] * 6)),
        ("give 8 2 oaths", "give horde-8, give oath, give oath"),
        ("cast bury mammon 7", "cast bury 2 horde-7"),
        ("cast troops on horde 10 belial", "cast treacherous-troops 1 horde-10"),
        ("cast quarrel mammon and me", "cast quarrel 0 2"),
        ("cast thief in the night tome", "cast thief-in-the-night tome-of-power"),
        ("reinforce oath 10 7", "reinforce horde-7 horde-10 oath"),
        ("reinforce", "reinforce"),
        ("force belial", "force 1"),
        ("lay 7 7", "table horde-7, table horde-7"),
        ("discard tabled 9", "discard tabled horde-9"),
        ("buy upcoming 2", "buy upcoming 2"),
        ("buy upcoming 9", "buy upcoming 1"),
        ("loot soul", "loot soul"),
    ],
)
def test_a_line_stands_for_its_moves(typed, moves):
    assert expand(typed, VIEW) == moves.split(", ")


@pytest.mark.parametrize("typed", ["7", "10", "haggle", "done", "take", "bid 7", ",", "the"])
def test_a_menu_number_or_a_plain_move_is_left_alone(typed):
    assert expand(typed, VIEW) == []


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("offer asmodeus give soul", "Asmodeus is not at this table"),
        ("offer bob", "neither a Devil nor a seat"),
        ("offer mammon 7", "Put give or ask before '7'"),
        ("offer mammon give ask soul", "Say what you give"),
        ("haggle give 2", "'2' is not a Soul"),
        ("haggle give 99999999999 souls", "is not a Soul"),
        ("cast for", "forced-agreement or forge"),
        ("reinforce 6 7 8 9", "at most three"),
        ("reinforce soul", "only Hordes"),
        ("buy upcoming 6", "No 6 is upcoming"),
    ],
)
def test_a_line_that_makes_no_sense_is_told_why(typed, reason):
    with pytest.raises(MoveError, match=reason):
        expand(typed, VIEW)
