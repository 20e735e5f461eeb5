from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grimdeck.engine.errors import Faults
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.sheets import card_index
from grimdeck.sheets.model import slug_of
from tests.games.devacurse.sheets.files import ROWS, faults_of, soldier

NAMES = [
    "3 Kings",
    "Kings",
    "Unit #7",
    "Unit",
    "Xylo",
    "Pelé",
    "Pelè",
    "Soldiers",
    "Flash",
    "火の鳥",
    "Half-Light",
]
SHEET = [*ROWS, *map(soldier, NAMES)]
FORMS = [
    *("{0} {1}", "{0}x {1}", "{0} X {1}", "x{0} {1}", "{0}\u00d7 {1}", "{0}\t{1}", "{0},{1}", '{0};"{1}"'),
    *("{1} x{0}", "{1} {0}", "{1} {0}x", "{1} ({0})", "{1} (x{0})", "{1}: {0}", "{1},{0}", "{1} \u2013 {0}"),
    *("- {0} {1}", "\u2022 {0}x {1}", "{0} {1} (M21) 152", "{0} {1} # why", "{0} {1}// why", "{0}.0 {1}"),
]


def deck(text):
    return WORKSHOP.read_deck(text, SHEET, whole=False)


@pytest.mark.parametrize("form", FORMS)
def test_a_count_may_be_written_in_any_usual_way(form):
    names = [*(row["name"] for row in ROWS), "Unit #7", "Xylo", "火の鳥"]
    assert deck("\n".join(form.format(2, name) for name in names)) == dict.fromkeys(map(slug_of, names), 2)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("3 Kings", {"3-kings": 1}),
        ("3x Kings\n2 3 Kings", {"kings": 3, "3-kings": 2}),
        ("Séance 7", {"séance-7": 1}),
        ("Unit #7\nUnit # 7", {"unit-#7": 1, "unit": 1}),
        ("barrow-guard\n2 BARROW\u00a0 GUARD", {"barrow-guard": 3}),
        ("Zoe\u0308, the Widow\u2019s Heir\nzoe, the widow's heir", {"zoë,-the-widow's-heir": 2}),
        ("Half\u2013Light\nPelè", {"half-light": 1, "pelè": 1}),
        ("Soldiers (24)\n2 Soldiers", {"soldiers": 2}),
    ],
)
def test_a_line_is_the_card_that_it_names(text, cards):
    assert deck(text) == cards


@pytest.mark.parametrize(
    "heading",
    [
        *("Deck", "MAIN DECK:", "Heroes (2)", "[Events]", "== Tricks ==", "Early game (12)", "Removal:"),
        *("40 cards", "Total: 40", "-----", "Count,Name,", "sep=;", ";;", "```text", "Sideboard\nDeck"),
        "About\nName Ana's best",
    ],
)
def test_a_heading_is_no_card(heading):
    assert deck(f"{heading}\n2 Xylo") == {"xylo": 2}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 Barow Guard", "Did you mean Barrow Guard?"),
        ("Barow Guard (12)", "Did you mean Barrow Guard?"),
        ("3 Flashs", "Did you mean Flash?"),
        ("Pele", "could be Pelé or Pelè"),
        ("Ana's best deck", "No card"),
        ("0 Xylo", "from 1 to 3"),
        ("-1 Xylo", "from 1 to 3"),
        ("1.5 Xylo", "from 1 to 3"),
        ("9" * 40 + " Xylo", "from 1 to 3"),
        ("4 Xylo", "may have 3"),
        ("3 Kings 2 " * 50, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_never_mended_or_dropped(line, cause):
    (fault,) = faults_of(deck, f"# Mine\n\n{line}")
    assert fault.place == 3
    assert cause in fault.message


def test_a_line_with_two_readings_is_refused():
    rows = [soldier("3 Fates"), soldier("Fates 2")]
    assert "could be" in faults_of(WORKSHOP.read_deck, "3 Fates 2", rows)[0].message


def test_a_sideboard_is_neither_played_nor_dropped():
    assert [fault.place for fault in faults_of(deck, "Xylo\nSideboard\nUnit\nHeroes\nKings")] == [3, 5]


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "//Sideboard",
            "# SIDEBOARD",
            "## Sideboard (2)",
            "// 2 Sideboard",
            "**Sideboard**",
            "SB:",
            "!side",
        ),
        *("/* Side deck */", "//Maybeboard", "Considering:", "Sideboard ideas:", "Sideboard # for Ana"),
    ],
)
def test_a_sideboards_heading_may_be_marked_in_any_way(heading):
    (fault,) = faults_of(deck, f"//Main\nXylo\n{heading}\n2 Unit\n// Deck\nKings")
    assert (fault.place, "is in a sideboard" in fault.message) == (4, True)


@pytest.mark.parametrize(
    "line",
    ["SB: 2 Unit", "Sideboard: 2 Unit", "2 Unit (sideboard)", "2x Unit [Maybeboard{noDeck}]", "2 Unit # SB"],
)
def test_a_line_may_be_marked_for_the_sideboard(line):
    (fault,) = faults_of(deck, f"Xylo\n{line}\nKings")
    assert (fault.place, "is in a sideboard" in fault.message) == (2, True)


def test_a_remark_on_the_sideboard_or_a_name_like_one_is_no_sideboard():
    text = "# No sideboard yet\n# SB: 2 Xylo\nXylo # was in the sideboard\nSideboard Mimic x2"
    assert WORKSHOP.read_deck(text, [*SHEET, soldier("Sideboard Mimic")], whole=False) == {
        "xylo": 1,
        "sideboard-mimic": 2,
    }


VERSIONS = [soldier(name) for name in ("Sentry", "Sentry 1.0", "Sentry (V2)", "Unit", "Unit #7", "Xylo")]


@pytest.mark.parametrize("name", ["Sentry 3.0", "Sentry 3", "Sentry (V3)", "Unit #8", "Xylo 2.0"])
@pytest.mark.parametrize("form", ["{}", "2 {}", "- {} x2"])
def test_an_unknown_version_is_not_taken_for_the_plain_card(name, form):
    (fault,) = faults_of(WORKSHOP.read_deck, form.format(name), VERSIONS, whole=False)
    assert fault.message.startswith(f"No card is named '{name}'.")


@pytest.mark.parametrize(
    "line", ["Sentry x3", "3 Sentry", "Sentry (3)", "Sentry,3.0", "Sentry\t3.0", "3.0 Sentry"]
)
def test_a_card_with_versions_may_still_be_counted(line):
    assert WORKSHOP.read_deck(f"{line}\nSentry 1.0 2", VERSIONS, whole=False) == {
        "sentry": 3,
        "sentry-1.0": 2,
    }


@pytest.mark.parametrize(
    "text",
    [
        "Quantity,Name,Set Code,Card Number\n3,Xylo,DVC,1\n1,Unit #7,DVC,2\n",
        "# Mine\nNo.;Card Name;Notes;Qty\n2;Xylo;a, b;3,0\n;;;\nHeroes;;;\n1;Unit #7;;1",
        "No.;Name;Qty\n2;Xylo;3\n1;Unit #7;1\n# 2;Kings;1\n;Total;4",
        '"Count","Tradelist Count","Name","Text"\n"3","0","Xylo","One.\nTwo."\n"1","2","Unit #7",""',
        ",count,name\n0,3,Xylo\n,count,name\n1,1,Unit #7\n,4,",
        "Card\tCopies\tSideboard\nXylo\t3\tFALSE\nUnit #7\t1",
        "Ana's best\n\nQty,Name\n3E+00,Xylo\n1,Unit #7",
        "| Qty | Card |\n| --- | --- |\n| 3 | Xylo |\n| 1 | Unit #7 |",
    ],
)
def test_a_table_may_have_more_columns(text):
    assert deck(text) == {"xylo": 3, "unit-#7": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Qty,Name,Board\n3,Xylo,main\n1,Unit,sideboard", "is in a sideboard"),
        ("Qty,Name,Sideboard\n3,Xylo,\n1,Unit,TRUE", "is in a sideboard"),
        ("Qty,Name,Set\nSideboard,,\n1,Unit,DVC", "is in a sideboard"),
        ("Qty,Name,Set\n3,Xylo,DVC\n1,Unitt,DVC", "Did you mean Unit?"),
        ("Qty,Name,Set\n3,Xylo,DVC\n,Unit,DVC", "the count must be"),
        ("Qty,Name,Set\n3,Xylo,DVC\n1,,DVC", "name is missing"),
        ('Qty,Name,Set\n3,Xylo,DVC\n1,"Unit,DVC', "quotation mark"),
        ("Qty,Name,Set\n3,Xylo,DVC\n#DIV/0!,Unit,DVC", "the count must be"),
        ("Name,Qty\nXylo,3\nUnit,#REF!", "the count must be"),
        ("Qty,Name\n3,Xylo\nNaN,Unit", "the count must be"),
        ("Qty,Name\n3,Xylo\n,Kings", "the count must be"),
        ("My deck\nKings\n2 Xyloo\nQty,Name\n1,Unit", "Did you mean Xylo?"),
        ("Xylo\n\n1,Unit,DVC,2", "Put a header above it"),
    ],
)
def test_a_tables_bad_row_is_never_mended_or_dropped(text, cause):
    (fault,) = faults_of(deck, text)
    assert (fault.place, cause in fault.message) == (3, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<deck>\n <card name='Xylo' number='3'/>\n</deck>\n", "XML or HTML, not a plain list"),
        ("<!DOCTYPE html>\n<p>3 Xylo</p>\n<p>Unit</p>", "XML or HTML, not a plain list"),
        ('{\n "cards": {\n  "xylo": 3,\n  "unit": 1\n }\n}', "JSON, not a plain list"),
        ("{\\rtf1\\ansi\n3 Xylo\\\nUnit}", "rich text, not a plain list"),
        ("- card: Xylo\n  copies: 3\n" * 7, "None of its lines gives a card"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_no_list_gets_one_fault(text, cause):
    (fault,) = faults_of(WORKSHOP.read_deck, text, SHEET)
    assert cause in fault.message


def test_all_faults_come_at_once_with_the_size_last():
    faults = faults_of(WORKSHOP.read_deck, "2 Xylo\n3 Unitt\n2 Xylo", SHEET)
    assert [fault.place for fault in faults] == [2, 3, None]
    assert "7 cards" in faults[-1].message


def test_a_misspelt_name_does_not_make_a_whole_deck_short():
    first, *rest = (f"{count} {slug}" for slug, count in WORKSHOP.starters()[0].cards.items())
    assert len(faults_of(WORKSHOP.read_deck, "\n".join([first + "zz", *rest]), WORKSHOP.our_rows())) == 1


@settings(max_examples=15)
@given(st.data(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_starter_reads_the_same_however_it_is_typed(data, encoding, end):
    cards = data.draw(st.sampled_from(WORKSHOP.starters())).cards
    names = {slug_of(row["name"]): row["name"] for row in WORKSHOP.our_rows()}
    lines = [data.draw(st.sampled_from(FORMS)).format(count, names[slug]) for slug, count in cards.items()]
    assert (
        WORKSHOP.read_deck(end.join(data.draw(st.permutations(lines))).encode(encoding), WORKSHOP.our_rows())
        == cards
    )


@given(st.text() | st.binary() | st.lists(st.sampled_from([*NAMES, *'3x()#"\n ,'])).map("".join))
def test_any_text_gives_faults_or_a_legal_deck(text):
    with suppress(Faults):
        assert all(1 <= count <= 3 for count in deck(text).values())


def test_a_misspelt_card_is_no_heading_even_once_the_hints_have_run_out(monkeypatch):
    monkeypatch.setattr(card_index, "_MOST_COMPARISONS", 0)
    with pytest.raises(Faults, match="Barrow Gaurd"):
        deck("2 Xylo\nBarrow Gaurd (2)")
