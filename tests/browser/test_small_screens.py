"""Each game's fullest moments, on phones held either way and in small windows."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.crowds import a_cull, five_to_forge, full_zones, six_devils, six_in_a_trick
from tests.browser.hell import HellTable, spot
from tests.browser.player import assert_accessible, button, lit, picked
from tests.browser.sizes import assert_usable, at_every_size, phone

pytestmark = pytest.mark.slow

CROWDS = {
    "trick": six_in_a_trick,
    "cull": a_cull,
    "auction": lambda club: six_devils(club, "bid", event="leviathan"),
    "market": lambda club: six_devils(club, "pick"),
    "reinforcements": lambda club: six_devils(club, "reinforce"),
    "loot": lambda club: six_devils(club, "pick-loot"),
    "big hand": lambda club: full_zones(club, "cut-down"),
    "full zones": lambda club: full_zones(club, "calling"),
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_the_question_and_the_hand_are_in_view_and_every_target_takes_a_finger(visit, club, crowd):
    table = CROWDS[crowd](club)
    page = visit(table.path, seat=table.seat, device=PHONE)
    lit(page).first.wait_for()
    for _ in at_every_size(page):
        assert_usable(page)


def test_every_cube_lies_clear_of_the_felt(visit, club):
    table = six_in_a_trick(club)
    page = visit(table.path, seat=table.seat)
    sockets = page.get_by_role("list", name="The five gates").locator(".socket")
    expect(sockets).to_have_count(7)
    for size in at_every_size(page):
        last = sockets.last.bounding_box()
        assert last["y"] + last["height"] <= page.locator(".felt").bounding_box()["y"], size


def test_six_devils_are_chosen_and_all_their_scores_are_in_view(visit, club):
    table = HellTable(club, players=6)
    table.play_others()
    page = visit(table.path, seat=table.seat, device=PHONE)
    lit(page).first.wait_for()
    for _ in at_every_size(page):
        assert_usable(page)

    table.play_until(lambda state: state["over"])
    scores = page.get_by_role("list", name="Scores").get_by_role("listitem")
    expect(scores).to_have_count(6)
    for _ in at_every_size(page):
        expect(scores.last).to_be_in_viewport(ratio=0.99)
        assert_usable(page)

    button(page, "Close").tap()
    for _ in at_every_size(page):
        assert_usable(page)


def test_a_choice_stays_in_view_as_the_phone_is_turned(visit, club):
    table = five_to_forge(club)
    page = visit(table.path, seat=table.seat, device=phone(320, 568))
    spot(page, "hand-forge").tap()
    for _ in at_every_size(page):
        assert_usable(page)
    spot(page, "target-tome-of-power").tap()
    for _ in at_every_size(page):
        expect(picked(page)).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


def test_the_round_is_whole_beside_a_clock_and_every_tool(visit, club):
    player = club.open_table("human", "bot:easy", "bot:easy", clock=3600).sit(0)
    seat = {"table": player.table, "game": "dark-trickery", "token": player.token}
    page = visit(f"/tables/{player.table}", seat=seat, device=PHONE)
    lit(page).first.wait_for()
    expect(page.get_by_role("timer")).to_be_visible()
    for _ in at_every_size(page):
        assert_usable(page)
