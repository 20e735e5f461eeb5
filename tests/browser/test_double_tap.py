"""A double tap acts once, on every kind of button, and every deletion can be undone."""

import json
from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.chromium import BRISK, DESK, PHONE
from tests.browser.deabolik_table import HellTable, spot, use
from tests.browser.party import Party, confirm
from tests.browser.player import button, hand, lit, play_now
from tests.browser.profile import profile_of
from tests.browser.staged_table import StagedTable, my_move, over
from tests.server.harness import eventually, play_out

pytestmark = pytest.mark.slow

BUILDER = "/decks/devacurse"

_COUNT_CLICKS = """() => {
  window.clicks = 0;
  document.addEventListener("click", (event) => (window.clicks += event.detail > 0), true);
}"""
_NOTE_BUTTONS = """
  window.buttons = new Set();
  new MutationObserver(() => {
    for (const button of document.querySelectorAll("button")) window.buttons.add(button.textContent.trim());
  }).observe(document, { childList: true, subtree: true });
"""


def twice(control: Locator, gap: int = 200, between: Callable[[], object] = lambda: None) -> None:
    """Two presses at one point, `gap` milliseconds apart by the page's clock, whatever is there by then."""
    page = control.page
    control.click(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    press = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    press(x, y)
    between()
    page.evaluate(f"window.pressGap = {gap}")
    press(x + 3, y - 2)
    page.evaluate("window.pressGap = 1000")


def with_decks(page: Page, *titles: str) -> Locator:
    decks = [{"id": title, "title": title, "cards": []} for title in titles]
    play_now(page).wait_for()
    stored = json.dumps({"format": 1, "decks": decks})
    page.evaluate("(decks) => localStorage.setItem('grimdeck.devacurse.decks', decks)", stored)
    page.goto(BUILDER)
    if page.viewport_size == PHONE["viewport"]:
        page.get_by_role("button", name="Deck · 0").click()
    button(page, "Decks").click()
    return page.get_by_role("list", name="Saved decks").get_by_role("listitem")


@pytest.mark.parametrize(("device", "gap"), [(PHONE, 120), (PHONE, 250), (DESK, 250)])
def test_a_bin_deletes_one_deck_and_each_deletion_has_its_undo(visit, device, gap):
    page = visit(device=device)
    decks = with_decks(page, "Ash", "Brine", "Cinder")
    twice(button(page, "Delete Ash"), gap)
    expect(decks).to_contain_text(["Brine", "Cinder"])
    button(page, "Delete Brine").click()
    button(page, "Undo").last.click()
    expect(decks).to_contain_text(["Ash", "Cinder"])
    button(page, "Undo").click()
    expect(decks).to_contain_text(["Ash", "Brine", "Cinder"])
    assert len(profile_of(page)["decks"]) == 3


def test_enter_twice_or_held_down_acts_once(visit):
    page = visit()
    decks = with_decks(page, "Ash", "Brine")
    button(page, "Delete Ash").focus()
    page.keyboard.press("Enter")
    expect(button(page, "Undo")).to_be_focused()
    for gap in (150, 1000):  # A second press, and then its repeat.
        page.evaluate(f"window.pressGap = {gap}")
        page.keyboard.down("Enter")
    expect(decks).to_have_count(1)
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(decks).to_have_count(2)


def test_the_cross_forgets_one_finished_game_which_can_be_brought_back(visit, server):
    page, parties = visit(device=PHONE), [Party(server, "human", "human", track=3) for _ in range(2)]
    for party in parties:
        play_out(party.players)
        page.goto(f"{party.path}#key={party.seat['token']}")
        page.get_by_role("link", name="All games").tap()
    games = page.get_by_role("region", name="Your finished games").get_by_role("listitem")
    twice(games.first.get_by_role("button"))
    expect(games).to_have_count(1)
    button(page, "Undo").tap()
    expect(games).to_have_count(2)
    assert profile_of(page)["seats"].keys() == {party.id for party in parties}


def test_deleting_a_table_can_be_undone_and_is_carried_out_when_the_page_closes(visit, server):
    party = Party(server, "human", "human")
    page = visit(party.path, seat=party.seat, refused=404)
    page.clock.install()
    for then in (lambda: button(page, "Undo").click(), page.reload):
        page.goto(party.path)
        button(page, "Table").click()
        confirm(page, "Delete the table", "Delete it")
        expect(button(page, "Undo")).to_be_visible()
        assert party.spectator.get().status_code == 200
        then()
        page.clock.fast_forward(60_000)
    eventually(lambda: party.spectator.get().status_code == 404)


def test_a_table_that_is_about_to_be_deleted_is_not_resumed(visit):
    page = visit()
    page.clock.install()
    button(page, "Today's deal").click()
    button(page, "Table").click()
    doomed = page.url
    confirm(page, "Delete the table", "Delete it")
    button(page, "Today's deal").click()
    expect(button(page, "Table")).to_be_visible()
    assert page.url != doomed


def test_a_card_is_shown_and_not_played(visit, server):
    table = StagedTable(server, my_move)
    page, ticket = visit(table.path, seat=table.seat, device=PHONE), table.look()["ticket"]
    twice(lit(page).last)
    expect(hand(page)).to_have_count(6)
    assert table.look()["ticket"] == ticket
    lit(page).last.tap()
    expect(hand(page)).to_have_count(5)


def test_going_on_does_not_forfeit_the_pick(visit, server):
    table = HellTable(server, "bury", "", "")
    table.play_to("uniques")
    page = visit(table.path, seat=table.seat, device=PHONE)
    twice(button(page, "Go on"), between=button(page, "Take none").wait_for)
    expect(button(page, "Take none")).to_be_visible()
    assert (table.look()["view"]["question"]["kind"], table.look()["waiting_on"]) == ("pick", [0])


def test_a_question_that_answers_itself_has_no_button_and_a_late_tap_forfeits_nothing(visit, server):
    table = HellTable(server, "", "", "")
    table.play_to("uniques")
    page = visit(seat=table.seat, device=PHONE, settings=BRISK | {"autoAnswer": True, "speed": "slow"})
    page.add_init_script(_NOTE_BUTTONS)
    page.goto(table.path)
    button(page, "Take none").wait_for()
    assert "Go on" not in page.evaluate("[...window.buttons]")
    page.evaluate("window.pressGap = 300")
    button(page, "Take none").tap()
    page.evaluate("window.pressGap = 1000")
    assert (table.look()["view"]["question"]["kind"], table.look()["waiting_on"]) == ("pick", [0])
    button(page, "Take none").tap()
    expect(button(page, "Take none")).to_have_count(0)


def test_taking_a_shared_device_plays_no_card(visit, server):
    party = Party(server, "human", "human")
    keys = party.seat | {"shared": [player.token for player in party.players]}
    page, before = visit(party.path, seat=keys, device=PHONE), party.look()["cursor"]
    page.evaluate(_COUNT_CLICKS)
    twice(page.get_by_role("button", name="I am"), between=lit(page).first.wait_for)
    assert (page.evaluate("window.clicks"), party.look()["cursor"]) == (1, before)


def test_links_dialogs_and_checkboxes_act_once_and_steppers_twice(visit):
    page = visit(device=PHONE)
    page.evaluate(_COUNT_CLICKS)
    twice(button(page, "Credits"), between=page.get_by_role("dialog").wait_for)
    expect(page.get_by_role("dialog")).to_be_visible()
    twice(button(page, "Close"))
    search = page.get_by_label("Search the cards")
    twice(page.get_by_role("link", name="Build a deck"), between=search.wait_for)
    assert page.evaluate("window.clicks") == 3

    search.fill("cairn beetle")
    twice(button(page, "Add Cairn Beetle"))
    expect(page.get_by_role("button", name="Deck · 2")).to_be_visible()
    twice(page.get_by_role("checkbox", name="Fire"))
    expect(page.get_by_role("checkbox", name="Fire")).to_be_checked()


def test_a_replay_steps_twice(visit, server):
    finished = StagedTable(server, over, bot="random", track=3)
    page = visit(f"{finished.path}/replay?step=5", device=PHONE)
    for name, step in (("Step back", "3"), ("Step forward", "5")):
        twice(button(page, name))
        expect(page.get_by_role("slider")).to_have_value(step)


def test_goods_go_into_an_offer_and_out_of_it_by_quick_presses(visit, server):
    table = HellTable(server, "7 7 7 7 7", "", "")
    table.play_to("uniques", round=2)
    page = visit(table.path, seat=table.seat)
    use(page, "devil-2-mammon")
    give = page.get_by_role("button", name="Give Horde 7")
    give.click()
    twice(give)
    offered = page.get_by_role("list", name="In the offer").get_by_role("button")
    expect(offered).to_contain_text("one of 3")
    twice(offered)
    expect(offered).to_contain_text("one of 1")


def test_two_of_a_stack_are_laid_as_reinforcements_by_quick_taps(visit, server):
    table = HellTable(server, "7 7 7 7 7", "", "")
    table.play_to("reinforce")
    page = visit(table.path, seat=table.seat, device=PHONE)
    twice(spot(page, "hand-horde-7").and_(lit(page)))
    expect(page.get_by_role("button", name="face down")).to_have_count(2)
