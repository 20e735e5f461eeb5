import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.player import assert_accessible, assert_fits, button, hand, lit, play_now

pytestmark = pytest.mark.slow

HOSTILE_NAME = "<img src=x onerror=a()>"


def test_a_friend_joins_by_the_link_and_their_name_stays_text(visit):
    host = visit("/new/dark-trickery")
    host.get_by_role("radio", name="2").check()
    host.get_by_label("Seat 2").select_option("friend")
    assert_accessible(host)
    button(host, "Open the table").click()
    link = host.get_by_label("The table's link").input_value()
    button(host, "Copy link").click()
    expect(host.get_by_role("status")).to_have_text("The link is copied.")
    assert_accessible(host)

    friend = visit(link, device=PHONE)
    friend.get_by_label("Your name").fill(HOSTILE_NAME)
    assert_accessible(friend)
    button(friend, "Take a seat").tap()
    expect(hand(friend)).to_have_count(6)
    assert_fits(friend)
    expect(host.get_by_role("list", name="The seats and the trick")).to_contain_text(HOSTILE_NAME)
    expect(host.locator("img")).to_have_count(0)

    spectator = visit(link)
    expect(spectator.get_by_role("banner")).to_contain_text("Watching")
    expect(hand(spectator).or_(lit(spectator))).to_have_count(0)


def test_options_that_clash_are_explained(visit):
    page = visit("/new/dark-trickery", refused=422)
    page.get_by_role("radio", name="Hard").check()
    page.get_by_label("Track length").fill("12")
    button(page, "Deal the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("track")

    page.get_by_label("Track length").fill("")
    button(page, "Deal the cards").click()
    expect(page.get_by_role("img", name="of 9,").first).to_be_visible()


def test_a_missing_table_says_so(visit):
    page = visit("/tables/nowhere")
    expect(page.get_by_role("heading", name="There is no such table")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Back to the games").click()
    expect(play_now(page)).to_be_visible()
