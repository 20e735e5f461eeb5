"""The manual's examples and links."""

import json
import re
from pathlib import Path

import pytest

import grimdeck

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def test_the_readme_example_plays_a_game():
    names = {}
    exec(blocks("README.md", "python")[0], names)
    assert names["match"].over


def test_the_sample_record_and_position_are_valid():
    record, position = map(json.loads, blocks("docs/python.md", "json")[:2])
    assert grimdeck.load(record).record() == record
    assert grimdeck.start("dark-trickery", position=position).position() == position


def test_the_bots_in_the_manual_play_and_are_rated(capsys):
    names = {}
    for block in blocks("docs/adding-a-bot.md", "python"):
        exec(block, names)
    assert capsys.readouterr().out.startswith("easy ")
    match = grimdeck.start("devacurse", seed=1)
    for bot in ("lucky", "Duellist"):
        assert grimdeck.suggest(match, 0, names[bot]) in match.legal_moves(0)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_labs_example_runs():
    names = {}
    exec(blocks("docs/lab.md", "python")[0], names)
    assert names["longer"].clear
