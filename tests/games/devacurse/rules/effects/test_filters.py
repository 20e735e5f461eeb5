"""Which cards and players an effect may choose."""

import pytest

import grimdeck
from tests.games.devacurse.table import GHOST, Table, card, spell

ALL = ["own soldier 0", "own soldier 1", "enemy soldier 0", "enemy soldier 1"]


def targets(text, **zones):
    table = spell(text, **{"fields": ("page ghost", "giant ghost")} | zones)
    return [move.removeprefix("call spell ") for move in table.moves("call spell")]


@pytest.mark.parametrize(
    ("kind", "places"),
    [
        ("a Ghost", [1, 3]),
        ("a friendly ghost", [1]),
        ("an enemy Ghost soldier", [3]),
        ("a non-Ghost soldier", [0, 2]),
        ("a non-fire soldier", [1, 2, 3]),
        ("a soldier with cost 1 or more", [1, 3]),
        ("a soldier with health 3 or more", [0, 2]),
        ("a soldier without flying with power 2 or less", [0]),
        ("a token", []),
    ],
)
def test_a_kind_of_card(kind, places):
    assert targets(f"Destroy {kind}.") == [ALL[place] for place in places]


def test_a_subtype_reaches_whatever_its_verb_can():
    relic = card("Urn", kind="invention", subtype="Ghosts")
    assert "own invention 0" in targets("Destroy a Ghost.", cards=[relic], inventions="urn")
    assert "own invention 0" not in targets("Deal 1 damage to a Ghost.", cards=[relic], inventions="urn")


def test_nothing_printed_on_a_closed_prayer_counts():
    temples = ("", "ghost? ghost")
    assert targets("Destroy a Ghost prayer.", temples=temples) == ["enemy prayer 1"]
    assert targets("Destroy a prayer with cost 9 or less.", temples=temples) == ["enemy prayer 1"]
    assert targets("Destroy a closed prayer.", temples=temples) == ["enemy prayer 0"]


def test_damaged():
    table = spell(
        "Deal 1 damage to an enemy soldier. Destroy each damaged soldier.", fields=("page", "giant page")
    )
    table.play("call spell enemy soldier 0")
    assert (table.row(0), table.row(1)) == (["page"], ["page"])


def test_attacking():
    snare = card("Snare", "Destroy an attacking soldier.", "flash")
    table = Table(snare, hands=("", "snare"), fields="page giant", stop="go").play("attack 1")
    assert table.moves("call") == ["call snare enemy soldier 1"]
    assert table.play("pass").moves("call") == []


def test_a_soldier_or_player():
    assert targets("Deal 2 damage to an enemy soldier or player.") == [*ALL[2:], "enemy player"]
    assert spell("Deal 2 damage to a player.").play("call spell own player").life() == [18, 20]
    assert spell("A player draws a card.").play("call spell enemy player").side(1)["hand_size"] == 2


def test_up_to_two_are_different_cards_and_may_be_none():
    def called():
        return spell("Destroy up to two enemy soldiers.", fields=("", "page giant ghost")).play("call spell")

    table = called().play("target enemy soldier 1")
    assert table.moves() == ["target enemy soldier 0", "target enemy soldier 2", "done"]
    assert table.play("target enemy soldier 2").row(1) == ["page"]
    assert called().play("target enemy soldier 0", "done").row(1) == ["giant", "ghost"]
    assert called().play("done").row(1) == ["page", "giant", "ghost"]


def test_two_copies_in_a_cenotaph_can_both_be_chosen_but_one_only_once():
    table = spell("Recover up to three soldiers from your cenotaph.", cenotaphs="page page giant").play(
        "call spell"
    )
    assert table.play("target cenotaph giant", "target cenotaph page").moves() == [
        "target cenotaph page",
        "done",
    ]
    assert table.play("target cenotaph page").hand(0) == ["giant", "page", "page"]


def test_a_random_soldier_is_any_that_fits():
    def survivor(seed):
        table = spell("Destroy a random enemy soldier.", fields=("page", "page giant"), seed=seed)
        return tuple(table.play("call spell").row(1))

    assert set(map(survivor, range(8))) == {("page",), ("giant",)}


def test_a_record_replays_without_the_rows_that_gave_its_subtypes():
    table = spell("Destroy each Ghost.").play("call spell")
    record = table.match.record()
    assert GHOST["name"] in [row["name"] for row in record["options"]["cards"]]
    assert grimdeck.load(record).view(0) == table.match.view(0)
