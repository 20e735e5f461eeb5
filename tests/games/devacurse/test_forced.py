"""Which questions answer themselves."""

import pytest

from grimdeck.match.scene import scene
from tests.games.devacurse.table import Table, card


def forced(table):
    return scene(table.match, table.match.waiting_on()[0], ["Ana", "Ben"]).forced


@pytest.mark.parametrize(
    ("cost", "answer"),
    [("2", None), ("4", None), ("5", "done"), ("earth+earth", None), ("earth+earth+earth", "done")],
)
def test_a_card_that_sacrifices_could_pay_for_is_a_choice(cost, answer):
    assert forced(Table(card("Ogre", cost=cost), hands="ogre", temples="page giant")) == answer


@pytest.mark.parametrize(("cost", "answer"), [("2", None), ("3", "done")])
def test_a_closed_prayer_cannot_be_sacrificed_to_pay_for_itself(cost, answer):
    assert forced(Table(card("Ogre", cost=cost), temples="page ogre?")) == answer


@pytest.mark.parametrize(("cost", "answer"), [("2", None), ("3", "done")])
def test_an_ability_within_reach_is_a_choice(cost, answer):
    monk = card("Monk", f"Pay {cost}: gain 1 life.")
    assert forced(Table(monk, fields="monk", temples="page")) == answer


@pytest.mark.parametrize(("fields", "answer"), [(("", "page"), None), ("", "pass")])
def test_a_flash_within_reach_is_a_choice_only_if_it_has_a_target(fields, answer):
    dart = card("Dart", "Deal 1 damage to an enemy soldier.", "flash", cost="2")
    assert forced(Table(dart, hands="dart", temples="page", fields=fields, stop="go")) == answer


@pytest.mark.parametrize(
    ("effect", "unblocked", "in_a_fight"),
    [("draw a card", "pass", "pass"), ("gain 1 life", None, "pass"), ("poison a soldier", None, None)],
)
def test_an_ability_of_sacrifice_is_a_choice_in_the_calling_and_where_it_could_change_an_attack(
    effect, unblocked, in_a_fight
):
    table = Table(card("Imp", f"When sacrificed, {effect}."), temples="imp", fields=("page", "page giant"))
    assert forced(table) is None
    assert forced(table.play_to("go").play("attack 0", "block 0")) == in_a_fight
    assert forced(table.play_to("go", 1).play("attack 1")) == unblocked
    assert forced(table.play("pass")) == "pass"


def test_a_lone_target_is_no_choice_unless_blessings_could_be_made():
    spell = card("Spell", "Deal 1 damage to a soldier. Deplete an enemy soldier.", "incantation")
    for temples, answer in (("", "target enemy soldier 0"), ("page", None)):
        table = Table(spell, hands="spell", fields=("", "giant"), temples=temples)
        assert forced(table.play("call spell enemy soldier 0")) == answer
