import pytest

from grimdeck.match.scene import scene
from tests.games.deabolik.table import Table


def offered(table, text):
    moves = scene(table.match, table.match.waiting_on()[0], "ABC").moves
    return next(move for move in moves if move.text == text)


@pytest.mark.parametrize(
    ("text", "label", "targets", "card"),
    [
        ("cast bury 1 horde-8", "Cast Bury on an 8 held by Belial", [1], "horde-8"),
        ("cast quarrel 0 2", "Cast Quarrel on yourself and Mammon", [0, 2], None),
        ("cast forge wand-of-might", "Cast Forge on Wand of Might", [], "wand-of-might"),
        ("cast sanctuary", "Cast Sanctuary", [], None),
    ],
)
def test_a_cast_names_its_targets(text, label, targets, card):
    move = offered(Table("bury quarrel forge sanctuary", "8 8", "").trading(), text)
    assert (move.label, move.parts["targets"], move.parts["object"]) == (label, targets, card)


def test_a_cast_warns_only_if_another_devil_holds_its_counter():
    table = Table("quarrel forge", "double-cross", "")
    assert offered(table, "cast quarrel 0 1").preview.endswith("It may be countered.")
    assert offered(table, "cast forge wand-of-might").parts["warning"] == ""


def test_a_bid_warns_of_its_debt():
    table = Table("", "", "", event="leviathan")
    assert offered(table, "bid 2").preview == ""
    assert (
        offered(table, "bid 5").preview
        == "You would owe 3 Souls, and a debt at the end costs 6 points (D37)."
    )


def test_a_purchase_has_the_price_that_torment_sets():
    table = Table("ritual-of-torment", "10", "").play("cast ritual-of-torment").play_to("pick", 1)
    move = offered(table, "buy upcoming 1")
    assert (move.parts["place"], move.parts["index"], move.parts["price"]) == ("upcoming", 1, 2)
    assert move.preview == "2 Souls. 10s: 1 in hand."


def test_a_card_is_given_up_from_where_it_lies():
    table = Table("steal-power", "7", "", tables=["", "soul-stones", ""]).play("cast steal-power 1")
    assert offered(table, "surrender horde-7").parts["place"] == "hand"
    assert offered(table, "surrender tabled soul-stones").parts["place"] == "table"


def test_a_decoy_is_the_devils_own_oath():
    move = offered(Table("7 7 7", "", "").play_to("reinforce"), "reinforce horde-7 oath")
    assert (move.label, move.parts["cards"]) == ("Reinforce with a 7 and a decoy", ["horde-7", "oath-lilith"])


def test_an_answer_says_what_it_would_cost():
    table = Table("call-of-followers", "", "", souls=[0, 3, 0]).play("cast call-of-followers 1")
    move = offered(table, "pay")
    assert (move.parts["caption"], move.preview) == ("Lose half", "Keep your turn, and lose 2 Souls.")
