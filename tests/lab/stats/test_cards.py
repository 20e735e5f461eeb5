"""The lab must find a card that is plainly too strong, and none where all are alike."""

import re
from html.parser import HTMLParser

import polars as pl
import pytest

from grimdeck import lab
from tests.lab.planted import FAIR_SHEET, GIANT, duel

SLUG = "<b>giant</b>-&-co"


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return lab.simulate(**duel(games=250, skill=[], out=tmp_path_factory.mktemp("planted")))


def test_the_planted_card_is_found_and_no_other_is_called_strong(planted):
    strong = planted.card_rates.filter("clear", pl.col("effect") > 0)
    assert strong["card"].to_list() == [SLUG]
    giant = strong.row(0, named=True)
    assert giant["usual_rate"] < giant["rate_drawn"] < giant["rate_called"]
    assert any(f"Strongest: {GIANT}" in finding for finding in planted.findings)


def test_among_cards_that_are_alike_none_stands_out():
    fair = lab.simulate(**duel(FAIR_SHEET, games=250, skill=[]))
    assert (fair.card_rates.height, fair.card_rates["clear"].sum()) == (15, 0)
    assert any("No card stands out, allowing for 15 comparisons" in finding for finding in fair.findings)


def test_a_cards_name_stays_text_and_the_report_needs_nothing_else(planted):
    tags, texts, links = set(), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            links.extend(value for name, value in attributes if name in ("href", "src", "xlink:href"))

        def handle_data(self, data):
            texts.append((self.lasttag, data))

    page = (planted.folder / "report.html").read_text()
    Reader().feed(page)
    assert {("td", GIANT), ("text", GIANT)} <= set(texts)
    assert not tags & {"b", "script", "link", "img"}
    assert links
    assert all((planted.folder / link).is_file() for link in links)
    assert not re.search(r"url\((?!#)|@import", page)
    assert page.index("Findings") < page.index("<svg")
