import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, PHONE
from tests.browser.player import (
    assert_accessible,
    assert_fits,
    button,
    hand,
    lit,
    play_now,
    play_to_the_end,
    prompt,
)


def test_a_newcomer_plays_from_the_home_page_to_the_replay(visit):
    page = visit(settings={**BRISK, "introduced": []})
    expect(play_now(page)).to_be_visible()
    assert_accessible(page)
    play_now(page).click()

    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    assert_accessible(page)
    button(page, "To the table").click()
    expect(hand(page)).to_have_count(6)
    play_to_the_end(page)

    expect(page.get_by_role("dialog")).to_contain_text("together.")
    assert_accessible(page)
    result = prompt(page).inner_text()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("list", name="Every hand").get_by_role("img")).to_have_count(24)
    button(page, "To the end").click()
    expect(prompt(page)).to_have_text(result)


@pytest.mark.slow
def test_a_whole_game_by_touch_on_a_phone(visit):
    page = visit("/new/dark-trickery", device=PHONE, motion="no-preference")
    page.get_by_role("radio", name="6").tap()
    button(page, "Deal the cards").tap()

    def tap(thing):
        assert_fits(page)
        thing.tap()

    play_to_the_end(page, tap)
    button(page, "Rematch").tap()
    expect(hand(page)).to_have_count(6)


@pytest.mark.slow
def test_a_whole_game_by_keyboard(visit):
    page = visit(settings={**BRISK, "introduced": []})
    play_now(page).wait_for()
    page.keyboard.press("Tab")
    expect(play_now(page)).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "To the table")).to_be_focused()
    page.keyboard.press("Enter")

    def press(thing):
        expect(thing).to_be_focused()
        page.keyboard.press("Enter")

    play_to_the_end(page, press)
    expect(page.get_by_role("dialog").get_by_role("heading")).to_be_focused()
    expect(lit(page)).to_have_count(0)
