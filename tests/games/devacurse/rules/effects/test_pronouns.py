"""What "it" and "them" mean, and how far a condition reaches."""

import pytest

from grimdeck.engine.errors import SetupError
from grimdeck.games.devacurse.rules.effects.parser import read_alone
from tests.games.devacurse.table import Table, card, spell


def attacking_with(effect, enemies=""):
    return Table(card("Lord", effect), fields=("lord", enemies), stop="go").play("attack 0")


def test_a_sentence_goes_on_about_the_card_of_an_optional_effect():
    effect = "When this attacks, you may create a 1/1 Imp soldier. Give it +2/+0 this spiral."
    assert attacking_with(effect).play("choose 0").row(0, "battlefield", "power") == [(2,), (3,)]
    assert attacking_with(effect).play("pass").row(0, "battlefield", "power") == [(2,)]


@pytest.mark.parametrize(
    "joint",
    [
        " and poison",
        ". Poison",
        ", then if you have a Ghost, draw a card. Poison",
        " and deal 1 damage to each player. Poison",
    ],
)
def test_them_is_each_card_that_was_named(joint):
    table = attacking_with(
        f"When this attacks, deal 1 damage to each enemy soldier{joint} them.", "page giant"
    )
    assert table.row(1, "battlefield", "poisoned") == [(True,), (True,)]
    assert table.row(0, "battlefield", "poisoned") == [(False,)]


def test_a_condition_does_not_govern_the_next_sentence():
    table = spell("Deal 1 damage to a soldier. If it is a Ghost, gain 1 life. Deplete it.", fields="giant")
    table.play("call spell own soldier 0")
    assert (table.life(), table.row(0, "battlefield", "depleted")) == ([20, 20], [(True,)])

    table = attacking_with("When this attacks, if you have a Ghost, gain 1 life. Give it +1/+0 this spiral.")
    assert (table.life(), table.row(0, "battlefield", "power")) == ([20, 20], [(3,)])


def test_otherwise_follows_a_sentence_that_went_on():
    effect = "When this attacks, if you have a Ghost, gain 1 life. Give it +1/+0. Otherwise, gain 2 life."
    assert attacking_with(effect).life() == [22, 20]


def test_a_later_verb_does_not_narrow_what_is_waited_for():
    lord = card("Lord", "Whenever another card arrives, gain 1 life and give it +1/+0 this spiral.")
    table = Table(lord, card("Urn", kind="invention"), fields="lord", hands="urn").play("call urn")
    assert table.life() == [21, 20]


def test_a_card_that_left_play_counts_as_it_last_stood():
    effect = "Give a soldier +3/+0 this spiral, destroy it, and gain life equal to its power."
    assert spell(effect, fields="giant").play("call spell own soldier 0").life() == [28, 20]


@pytest.mark.parametrize(
    "effect",
    [
        "When this falls, search your universe for a soldier, then prompt it.",
        "When this attacks, poison them.",
        "Take control of each enemy soldier this spiral, then give them swift.",
        "Deplete each prompt soldier and poison them.",
        "When this attacks, choose one: deplete a soldier; or create a 1/1 Imp soldier. Poison it.",
        "Create a 1/1 Imp soldier for each soldier with power X or more, where X is its power.",
    ],
)
def test_one_with_no_clear_meaning_is_refused(effect):
    with pytest.raises(SetupError, match=r"named before it|may have changed"):
        read_alone(effect, "soldier")
