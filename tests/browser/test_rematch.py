import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.party import Party, chat, heading, seats
from tests.browser.player import assert_accessible, button, hand
from tests.server.harness import play_out

pytestmark = pytest.mark.slow


def finished(server, people):
    party = Party(server, *["human"] * people, track=3)
    play_out(party.players)
    return party


def test_a_guest_on_two_devices_keeps_both_and_may_only_seat_bots(visit, server):
    party = finished(server, 3)
    desk, phone = visit(party.path, seat=party.keys(1)), visit(party.path, seat=party.keys(1), device=PHONE)
    button(desk, "Rematch").click()
    button(desk, "Give up my seat").wait_for()
    button(phone, "Join the rematch").tap()
    expect(seats(phone)).to_contain_text(["Seat kept", "Belladonna (you)", "Seat kept"])
    expect(phone.get_by_role("button", name="Manage").or_(button(phone, "Lock the table"))).to_have_count(0)
    assert_accessible(phone)

    button(desk, "Add a bot in seat 3").click()
    button(desk, "Easy").click()
    expect(chat(phone)).to_contain_text("You gave Corvin's seat to a bot")
    host = visit(party.path, seat=party.keys(0))
    button(host, "Join the rematch").click()
    expect(chat(host)).to_contain_text("Belladonna gave Corvin's seat to a bot")
    for page in (desk, phone):
        expect(hand(page)).to_have_count(6)


def test_a_rematch_that_is_deleted_or_over_is_not_offered_to_join(visit, server):
    party = finished(server, 2)
    deleted = party.players[0].do("/rematch")["id"]
    page = visit("about:blank", seat=party.keys(1), refused=404)
    with page.expect_response(lambda answer: deleted in answer.url):
        page.goto(party.path)
    party.host.at(deleted).delete().raise_for_status()
    button(page, "Join the rematch").click()
    expect(page.get_by_role("alert")).to_contain_text("The host has deleted that rematch.")
    assert_accessible(page)
    button(page, "Same deal again").click()
    button(page, "Give up my seat").wait_for()

    again = [player.at(party.look()["rematch"]) for player in party.players]
    again[0].do("/seats/0")
    play_out(again)
    page.goto(party.path)
    button(page, "See how the rematch ended").click()
    expect(button(page, "Rematch")).to_be_visible()
    expect(heading(page, "The dark comes through")).to_be_visible()
