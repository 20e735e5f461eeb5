"""The home page: its weight, the daily deal, and what the browser remembers."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK
from tests.browser.party import Party
from tests.browser.player import assert_accessible, button, hand, lit, play_now, play_to_the_end, prompt

pytestmark = pytest.mark.slow

HEAVIEST_HOME_BYTES = 300_000
SAMPLES = Path(__file__).parent / "samples"

_FETCHED = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map(({ name, transferSize }) => [name.split("/").pop(), transferSize])"""
_COUNT_NOTES = """() => {
  const start = OscillatorNode.prototype.start;
  window.notes = 0;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
}"""


def games_fetched(page):
    names = [name for name, _ in page.evaluate(_FETCHED)]
    games = ("dark-trickery", "deabolik", "devacurse", "workshop")
    return [game for game in games if any(name.startswith(f"{game}-") for name in names)]


def test_the_home_page_is_light_and_a_game_is_fetched_when_it_is_played(visit):
    page = visit()
    play_now(page).wait_for()
    page.wait_for_load_state("networkidle")
    assert 0 < sum(size for _, size in page.evaluate(_FETCHED)) < HEAVIEST_HOME_BYTES
    assert games_fetched(page) == []
    play_now(page).click()
    expect(hand(page)).to_have_count(6)
    assert games_fetched(page) == ["dark-trickery"]


def test_the_daily_deal_is_resumed_and_its_first_try_is_counted(visit):
    page = visit()
    button(page, "Today's deal").click()
    expect(page.get_by_role("banner")).to_contain_text("Daily deal")
    table = page.url
    page.get_by_role("link", name="Home").click()
    button(page, "Today's deal").click()
    expect(page).to_have_url(table)
    play_to_the_end(page)
    won = "sealed" in page.get_by_role("dialog").get_by_role("heading").first.inner_text().lower()

    page.get_by_role("link", name="All games").click()
    expect(button(page, f"Today's deal: {'won' if won else 'lost'}")).to_be_visible()
    expect(page.get_by_text("Another try at today's deal will not count.")).to_be_visible()
    button(page, "My results").click()
    expect(page.get_by_role("row", name="Daily deals").get_by_role("cell")).to_have_text(
        ["1", str(int(won)), f"{won:.0%}"]
    )
    expect(page.get_by_role("dialog")).to_contain_text("Daily streak: 1 day.")
    assert_accessible(page)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("results-*.json")), ids=lambda path: path.name)
def test_stored_results_open(visit, sample):
    page = visit()
    page.evaluate("(text) => localStorage.setItem('grimdeck.results', text)", sample.read_text())
    page.reload()
    button(page, "My results").click()
    counts = page.locator("tbody td:nth-of-type(1)").all_inner_texts()
    assert sum(map(int, counts)) == len(json.loads(sample.read_text())["results"])
    expect(page.get_by_role("row", name="Hard").get_by_role("cell")).to_have_text(["2", "1", "50%"])


def test_running_games_can_be_told_apart(visit):
    page = visit()
    for begin in (play_now(page), button(page, "Today's deal"), play_now(page, "Devacurse")):
        begin.click()
        prompt(page).wait_for()
        page.get_by_role("link", name="Home").click()
    games = page.get_by_role("region", name="Your running games").get_by_role("link")
    expect(games).to_contain_text(["Fire against water · With 1 ", "Daily deal of 2", "track 10 · With 3 "])
    expect(games).to_contain_text(["Last opened"] * 3)


def test_the_home_page_says_when_a_bot_is_playing_for_you(visit, server):
    party = Party(server, "human", "human")
    party.players[0].do("/leave")
    page = visit(seat=party.seat)
    expect(page.get_by_role("link", name="Resume Dark Trickery")).to_contain_text("A bot is playing for you.")


def test_cards_are_heard_until_the_mute_which_is_remembered(visit):
    page = visit(settings=BRISK)
    page.evaluate(_COUNT_NOTES)
    play_now(page).click()
    lit(page).first.click()
    page.wait_for_function("() => window.notes > 0")

    button(page, "Mute").click()
    page.reload()
    page.evaluate(_COUNT_NOTES)
    expect(button(page, "Unmute")).to_be_visible()
    lines = page.get_by_role("log").locator("p")
    told = lines.count()
    lit(page).first.click()
    expect(lines).not_to_have_count(told)
    assert page.evaluate("window.notes") == 0
