"""The table in words, at 200% zoom, and without colour."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, PHONE
from tests.browser.deabolik_table import HellTable
from tests.browser.devacurse_table import a_block_to_choose
from tests.browser.player import assert_accessible, button, lit, prompt
from tests.browser.staged_table import StagedTable, must_follow_suit
from tests.our_games import GAME_NAMES
from tests.server.harness import eventually

pytestmark = pytest.mark.slow

ZOOMED = {"viewport": {"width": 720, "height": 450}, "device_scale_factor": 2}
IN_WORDS = {**BRISK, "text": True}


def a_pick(server):
    table = HellTable(server, "7 7 bury", "8 9", "6", "9", "10")
    table.play_to("pick")
    return table


MOMENTS = {
    "dark-trickery": lambda server: StagedTable(server, must_follow_suit),
    "deabolik": a_pick,
    "devacurse": a_block_to_choose,
}


def type_move(page, text):
    page.get_by_label("Type a move").fill(text)
    page.keyboard.press("Enter")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_game_can_be_read_and_typed(visit, server, game):
    seats = ["human", "bot:easy"] if game == "devacurse" else ["human", "bot:easy", "bot:easy"]
    options = {"life": 3} if game == "devacurse" else {}
    player = server.open_table(*seats, game=game, **options).sit(0)
    seat = {"table": player.table, "game": game, "token": player.token}
    page = visit(f"/tables/{player.table}", seat=seat)
    prompt(page).wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Show the board")).to_be_focused()
    assert_accessible(page)

    ending = page.get_by_role("link", name="Watch the replay")
    while lit(page).or_(ending).first.wait_for() or not ending.count():
        assert "undefined" not in (text := page.get_by_role("main").inner_text()), text
        asked = player.look()
        moves = asked["legal_moves"]
        type_move(page, moves[-1 if game == "deabolik" and "done" in moves else 0])
        eventually(lambda asked=asked: player.look()["ticket"] != asked["ticket"])
    assert_accessible(page)


def test_a_typed_move_may_be_short_and_a_wrong_one_says_why(visit, server):
    table = StagedTable(server, must_follow_suit)
    state = table.look()
    page = visit(table.path, seat=table.seat, settings=IN_WORDS, device=PHONE)
    expect(lit(page)).to_have_count(len(state["legal_moves"]))
    assert not scrolls_sideways(page)
    for card in state["view"]["hands"][0]:
        expect(page.get_by_role("main")).to_contain_text(card.replace("-", " ").title())

    refused, why = next(iter(state["refusals"].items()))
    for typed, answer in [(refused, why), ("play", "moves fit"), ("<b>dance</b>", '"<b>dance</b>"')]:
        type_move(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(answer)

    card = state["legal_moves"][0].removeprefix("play ")
    type_move(page, card.replace("-", " ").upper())
    expect(page.locator("[data-announcer]")).to_contain_text(card.replace("-", " ").title())
    assert card not in table.look()["view"]["hands"][0]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_move_is_made_at_double_zoom_in_the_systems_own_colours(visit, server, game):
    table = MOMENTS[game](server)
    page = visit(table.path, seat=table.seat, device=ZOOMED)
    lit(page).first.wait_for()
    assert not scrolls_sideways(page)
    assert_accessible(page)

    page.emulate_media(forced_colors="active")
    outlines = lit(page).evaluate_all("(all) => all.map((one) => getComputedStyle(one).outlineStyle)")
    assert "none" not in outlines
    ticket = table.look()["ticket"]
    lit(page).last.click()
    eventually(lambda: table.look()["ticket"] != ticket)
