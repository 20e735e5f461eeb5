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
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_names_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"{page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_labs_example_runs():
    names = {}
    exec(blocks("docs/lab.md", "python")[0], names)
    assert names["longer"].clear
