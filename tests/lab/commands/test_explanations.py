"""What a report tells a designer of their own cards, and of a deck that loses."""

import pytest

from grimdeck import SetupError, lab
from tests.lab.planted import GIANT, NAMES, SHEET, duel, soldier

STATUES = [soldier(f"Statue {number}", cost="30") for number in range(8)]


@pytest.fixture(scope="module")
def run():
    heavy = [row["name"] for row in STATUES] * 3 + NAMES[:6] * 3
    options = {"cards": [*SHEET, *STATUES], "life": 8}
    rivals = {"clerks": [*NAMES * 3, GIANT]}
    return lab.simulate(
        "devacurse", options=options, deck={"heavy": heavy}, field=rivals, games=80, workers=1, skill=[]
    )


def test_the_designers_cards_come_first_and_the_idle_ones_are_named(run):
    assert run.findings[0].startswith("Your cards: These decks hold 22 new or changed cards.")
    assert "Seldom called: Statue" in run.findings[0]


def test_it_says_why_a_deck_loses(run):
    (why,) = (finding for finding in run.findings if finding.startswith("Why "))
    assert why.startswith("Why heavy loses")
    assert "24 of its 42 cards are seldom called" in why
    assert "soldiers that cost 5 or more, 24 against 0" in why
    assert "cards called" in why


def test_texts_and_lists_are_shown_and_stay_text(run, tmp_path):
    run.write_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Fire soldier, cost 30, 2/2, swift." in page
    assert "1 &lt;b&gt;Giant&lt;/b&gt; &amp; Co" in page
    assert GIANT not in page


def test_a_cards_effect_and_skills_can_be_varied():
    found = lab.compare(**duel(games=40), b={f"{GIANT}.effect": "When called, lose 20 life."})
    assert found.clear
    assert found.difference < 0

    swept = lab.sweep(**duel(games=10), vary=f"{GIANT}.skills=none|flying, swift")
    rows = [next(row for row in each._results.run.cards() if row["name"] == GIANT) for each in swept.runs]
    assert [row["skills"] for row in rows] == ["", "flying swift"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [("Drw a card.", r"cannot be 'Drw a card\.'\..*Did you mean draw"), (3, "must be text")],
)
def test_a_text_that_no_card_can_have_is_refused(value, cause):
    with pytest.raises(SetupError, match=cause):
        lab.compare(**duel(games=10), b={f"{GIANT}.effect": value})
