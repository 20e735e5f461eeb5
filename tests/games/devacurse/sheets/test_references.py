"""What one row needs of the others."""

import pytest

import grimdeck
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.games.devacurse.sheets.files import faults_of
from tests.games.devacurse.table import card

RAGE = card("Rage", "When this attacks, give this +1/+0 this spiral.", "keyword", cost="", element="")


@pytest.mark.parametrize(
    "provider", [card("Fay", subtype="Dark Elf"), card("Nest", "Create a 1/1 Elf soldier.")]
)
def test_a_subtype_comes_from_a_row_or_a_token_and_may_be_plural(provider):
    assert len(WORKSHOP.check_rows([card("Lord", "Your Elves have +1/+1."), provider])) == 2


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([card("Lord", "Destroy a Kraken.")], "has the subtype 'Kraken'. Give it to a card"),
        ([card("Lord", "Destroy a Krakn."), card("Deep", subtype="Kraken")], "Did you mean Kraken?"),
        ([card("Ogre", skills="rago"), RAGE], "Unknown skill 'rago'. Did you mean rage?"),
        (
            [card("Bolt", "Gain 1 life.", "flash", skills="rage"), RAGE],
            "does not suit a card of the type flash",
        ),
        ([RAGE | {"name": "Flying"}], "is a skill already"),
        ([RAGE | {"effect": ""}], "needs an effect"),
        ([card("Bolt", "Gain X life.", "flash")], "the cost needs an X"),
    ],
)
def test_a_fault_is_named(rows, cause):
    (fault,) = faults_of(WORKSHOP.check_rows, rows)
    assert (fault.place, cause in fault.message) == (1, True), fault.message


def test_a_keyword_is_no_card():
    with pytest.raises(grimdeck.SetupError, match="No card is named 'Rage'"):
        WORKSHOP.read_deck("3 Rage", WORKSHOP.card_pool([RAGE]), whole=False)
