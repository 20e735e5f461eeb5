"""The manual's examples and links."""

import json
import re
from pathlib import Path

import pytest

import grimdeck
from grimdeck.engine.rulebook import read_rulebook

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted(ROOT.glob("docs/*.md"))]
DOCUMENTS = [*PAGES, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("examples/*/README.md"))]
RULEBOOKS = sorted(ROOT.glob("src/grimdeck/games/*/rulebook.md"))

CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.S | re.M)
LINK = re.compile(r"\[([^\]]*)\]\(([^)#]*)#?([^)]*)\)")

every_document = pytest.mark.parametrize("page", DOCUMENTS, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def links_in(page):
    """Each relative link, as its text, its file and its anchor."""
    links = LINK.findall(CODE.sub("code", page.read_text("utf-8")))
    return [(text, file, anchor) for text, file, anchor in links if not re.match(r"https?:", file)]


def anchors_in(page):
    """Those that GitHub gives to headings, and those written in HTML."""
    text = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)
    headings = re.findall(r"^#+ (.*)", text, re.M)
    slugs = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
    return slugs | set(re.findall(r'<a id="(\w+)">', text))


def rule_codes_in(rulebook):
    sections = read_rulebook(rulebook.read_text("utf-8"))["sections"]
    return [rule["id"] for section in sections for rule in section["rules"]]


def test_the_readme_example_plays_a_game():
    names = {}
    exec(blocks("README.md", "python")[0], names)
    assert names["match"].over


def test_the_python_page_plays_a_move():
    names = {}
    exec(blocks("docs/python.md", "python")[0], names)
    assert len(names["match"].record()["moves"]) == 1


def test_the_observations_page_shows_a_hand(capsys):
    exec(blocks("docs/observations.md", "python")[0], {})
    assert capsys.readouterr().out.count("1") == 6


def test_the_sample_sheet_adds_its_cards(tmp_path):
    sheet = tmp_path / "mine.csv"
    sheet.write_text(blocks("docs/cards.md", "csv")[0], "utf-8")
    deck = grimdeck.start("devacurse").options["decks"][0]
    deck[:3] = ["Barrow Guard", "Queen of Cinders", "Fire Bolt"]
    match = grimdeck.start("devacurse", options={"cards": str(sheet), "decks": [deck, "water"]})
    assert "barrow-guard" in match.options["decks"][0]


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


@every_document
def test_links_lead_to_files_and_anchors(page):
    for _, file, anchor in links_in(page):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_in(target), f"{file}#{anchor}"


@pytest.mark.parametrize("rulebook", RULEBOOKS, ids=lambda rulebook: rulebook.parent.name)
def test_every_rule_has_an_anchor(rulebook):
    assert {code.lower() for code in rule_codes_in(rulebook)} <= anchors_in(rulebook)


@every_document
def test_every_rule_code_links_to_its_rule(page):
    rulebook_of = {code: rulebook for rulebook in RULEBOOKS for code in rule_codes_in(rulebook)}
    unlinked = re.findall(r"\w+", LINK.sub(" ", CODE.sub(" ", page.read_text("utf-8"))))
    assert [word for word in unlinked if word in rulebook_of] == []
    for text, file, anchor in links_in(page):
        if text in rulebook_of:
            assert ((page.parent / file).resolve(), anchor) == (rulebook_of[text], text.lower())


def test_the_readme_names_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"{page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_labs_example_runs():
    names = {}
    exec(blocks("docs/lab.md", "python")[0], names)
    assert names["longer"].clear
