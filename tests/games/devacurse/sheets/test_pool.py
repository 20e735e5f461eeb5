"""A sheet adds to our cards, wherever it is given."""

import json
from collections import Counter

import pytest

import grimdeck
from grimdeck import SetupError
from grimdeck.games.devacurse.sheets import card_pool, our_rows, pool, starters
from grimdeck.lab.variations.config import Question
from tests.games.devacurse.sheets.files import HEADER, as_text, soldier

OWN = [soldier(f"Imp {number}") for number in range(14)]
IMPS = [row["name"] for row in OWN] * 3
WIND = list(Counter(starters()[-1].cards).elements())
DASHES = ["Pavi Nine\u2013Breaths", "Pavi Nine\u2011Breaths", "Pavi Nine Breaths", "Pavi Nine \u2014 Breaths"]


def options_of(**options):
    return grimdeck.start("devacurse", seed=1, options=options).options


def question(cards, **decks):
    return Question("devacurse", "random", 20, 0, options={"cards": cards}, **decks)


def test_a_sheet_adds_to_our_cards_and_replaces_those_of_its_names():
    first, *rest = our_rows()
    changed = soldier(first["name"].upper())
    assert card_pool([OWN[0], changed]) == [changed, *rest, OWN[0]]
    assert card_pool({"only": [OWN[0], changed]}) == [OWN[0], changed]


def test_a_deck_may_mix_a_sheets_cards_with_ours_and_meet_a_starter():
    decks = options_of(cards=OWN[:1], decks=[[*WIND, "Imp 0"], "wind"])["decks"]
    assert decks == [sorted([*WIND, "imp-0"]), sorted(WIND)]


@pytest.mark.parametrize("name", DASHES)
def test_a_name_that_differs_from_ours_in_its_dash_replaces_ours(name):
    sheet = [soldier(name)]
    for deck in ("wind", WIND):
        cards = options_of(cards=sheet, decks=[deck, "fire"])["cards"]
        assert [card for card in cards if "Pavi" in card["name"]] == sheet
    run = question(sheet, deck="wind").plan_with({"Pavi Nine-Breaths.power": 7})
    assert [card for card in run.cards() if "Pavi" in card["name"]] == [soldier(name, power="7")]
    assert (run.field.tested, run.field.strays) == ("wind", ())


def test_a_sheet_that_is_used_alone_has_none_of_our_cards(tmp_path):
    (path := tmp_path / "set.csv").write_text(as_text([HEADER, *(row.values() for row in OWN)]))
    assert options_of(cards={"only": path}, decks=[IMPS] * 2) == options_of(cards=OWN, decks=[IMPS] * 2)
    with pytest.raises(SetupError, match="No card is named 'Wick Imp'"):
        options_of(cards={"only": path}, decks=[IMPS, [*IMPS, "Wick Imp"]])
    with pytest.raises(SetupError, match="the starter earth, but the card sheet lacks"):
        question({"only": path}, deck=IMPS).plan()


def test_a_changed_number_leaves_a_sheet_alone_if_it_was():
    alone = question({"only": OWN}, deck=IMPS, field=[[*IMPS, "Wick Imp"]])
    with pytest.raises(SetupError, match="No card is named 'Wick Imp'"):
        alone.plan_with({"Imp 0.power": 3})


@pytest.mark.parametrize("given", [{"alone": OWN}, {}, {"only": None}, {"only": {"only": OWN}}])
def test_any_other_object_is_no_sheet(given):
    with pytest.raises(SetupError, match="must be a list"):
        options_of(cards=given)


def test_the_lab_tells_of_a_new_name_that_no_deck_holds_with_or_without_a_field():
    for decks in ({}, {"deck": "fire"}):
        assert question([soldier("Wik Imp")], **decks).plan().field.strays == ("Wik Imp",)


@pytest.mark.parametrize(
    "later_set", [[], [row | {"cost": "9"} for row in our_rows()]], ids=["gone", "changed"]
)
def test_a_record_replays_whatever_becomes_of_our_set(monkeypatch, later_set):
    match = grimdeck.start(
        "devacurse", seed=1, options={"cards": [soldier(DASHES[0])], "decks": ["wind", None]}
    )
    match.play(0, "redraw")
    monkeypatch.setattr(pool, "our_rows", lambda: later_set)
    loaded = grimdeck.load(json.loads(json.dumps(match.record())))
    assert (loaded.record(), loaded.position()) == (match.record(), match.position())
