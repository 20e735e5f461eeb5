"""A boost that wears off says so, wherever its card is shown."""

import pytest

import grimdeck
from grimdeck.games.devacurse.rules.effects.parser import MAX_EFFECT_LENGTH
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.table import Table, card


def shown(effect):
    return WORKSHOP.check_rows([card("Ogre", effect)])[0]["effect"]


@pytest.mark.parametrize(
    "text",
    [
        "Give a soldier +4/+4{}.",
        "Give a soldier or hero with power 2 or less +1 / +1 with first strike{}",
        "GIVE this flying{}, and give each other soldier -1/-0{}, then draw a card. Gain 1 life.",
        "When this attacks, give this +1/+0{} and draw a card. Pay 1: give this pierce{}.",
        "Give a soldier +1/+1 This Spiral. Each spiral, give this swift{}.",
        "While in play, each friendly soldier has +1/+1.",
    ],
)
def test_this_spiral_is_added_to_each_boost_that_lacks_it(text):
    full = text.replace("{}", " this spiral")
    assert shown(text.replace("{}", "")) == shown(full) == full


def test_words_that_run_together_are_kept_apart():
    assert shown("Give this +1/+1and draw a card.") == "Give this +1/+1 this spiral and draw a card."


def test_an_effect_of_the_greatest_length_can_be_read_again():
    start = ("Give this +1/+1" + ", give this +1/+1" * 7 + ". ") * 3 + "Gain "
    longest = start + "1 life.".rjust(MAX_EFFECT_LENGTH - len(start), "0")
    assert shown(shown(longest)) == longest.replace("+1/+1", "+1/+1 this spiral")
    with pytest.raises(grimdeck.SetupError, match="more than 500"):
        shown(longest.replace("Gain ", "Gain 0"))


def test_a_record_that_left_it_unsaid_replays_alike_and_says_it():
    bare = "Give a soldier +4/+4."
    table = Table(card("Might", bare, "flash"), hands="might", fields="page").play("call might own soldier 0")
    assert "Might: Give a soldier +4/+4 this spiral." in table.log(0)

    record = table.match.record()
    next(row for row in record["options"]["cards"] if row["name"] == "Might")["effect"] = bare
    replayed = grimdeck.load(record)
    assert replayed.view(0) == table.match.view(0)
    assert WORKSHOP.describe(replayed.view(0)["cards"]["might"]).endswith("+4/+4 this spiral.")
