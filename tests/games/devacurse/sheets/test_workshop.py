import csv

import pytest

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets.writing import write_sheet

CARDS = {card["name"]: card for card in WORKSHOP.our_rows()}


@pytest.mark.parametrize(
    ("name", "which", "number", "change"),
    [
        ("Cairn Beetle", "cost", 2, {"cost": "2+earth"}),
        ("Furrow Boar", "cost", 0, {"cost": "earth"}),
        ("Oruna the Sower", "cost", 0, {"cost": "0"}),
        ("Cairn Beetle", "effect1", 1, {"effect": "When sacrificed, make 1 earth blessing."}),
        ("Whetstone Altar", "effect2", 3, {"effect": "While in play, each friendly soldier has +1/+3."}),
    ],
)
def test_a_number_changes_and_nothing_else(name, which, number, change):
    assert WORKSHOP.renumbered(CARDS[name], which, number) == CARDS[name] | change


def test_every_card_keeps_its_own_numbers_and_has_a_blank():
    for card in CARDS.values():
        assert all(
            WORKSHOP.renumbered(card, which, number) == card
            for which, number in WORKSHOP.numbers_on(card).items()
        )
    assert len(WORKSHOP.check_rows([WORKSHOP.blank(card) for card in CARDS.values()])) == len(CARDS)


def test_a_written_sheet_holds_no_formula_and_reads_back_the_same():
    names = ["=SUM(1)", "+1 Sword", "-Void-", "@Home", "'=Quoted", "'Tis Nothing"]
    rows = [CARDS["Furrow Boar"] | {"name": name, "=note": f"{name}, again"} for name in names]
    written = write_sheet(rows)
    cells = [cell for line in csv.reader(written.decode("utf-8-sig").splitlines()) for cell in line]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert WORKSHOP.read_sheet(written) == rows
    assert WORKSHOP.read_sheet(write_sheet(WORKSHOP.our_rows())) == WORKSHOP.our_rows()
