import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, PHONE
from tests.browser.party import Party, chat, confirm, heading, join, say, seats
from tests.browser.player import assert_accessible, button, hand

pytestmark = pytest.mark.slow


def test_friends_choose_seats_and_talk_and_a_bot_fills_the_last(visit):
    host = visit("/new/dark-trickery")
    host.get_by_role("radio", name="4").check()
    for seat in (2, 3):
        host.get_by_label(f"Seat {seat}").select_option("friend")
    host.get_by_label("Clock").select_option(label="1 day a move")
    button(host, "Open the table").click()
    expect(host.get_by_role("main")).to_contain_text("Only this computer can open the link.")

    friend = visit(host.get_by_label("The table's link").input_value(), device=PHONE)
    expect(friend.get_by_role("list", name="The table")).to_contain_text("1 day a move")
    expect(host.get_by_role("list", name="The table")).to_contain_text("1 spectator")
    button(friend, "Sit here, in seat 3").tap()
    join(friend, "Bella")
    expect(seats(host).nth(2)).to_contain_text(re.compile("Bella.*Here"))
    button(friend, "Sit here, in seat 2").tap()
    expect(seats(friend)).to_contain_text(["host", "Bella (you)", "Open seat", "bot"])
    say(friend, "<b>Shall we?</b>")
    expect(chat(host)).to_contain_text("Bella <b>Shall we?</b>")
    assert_accessible(host)
    assert_accessible(friend)

    button(host, "Add a bot in seat 3").click()
    button(host, "Easy").click()
    expect(friend.get_by_role("timer")).to_have_text(re.compile("1 d 0 h|23 h 5. min"))
    expect(chat(host)).to_contain_text("Shall we?")


def test_links_use_an_address_that_other_devices_can_reach(visit, server):
    party = Party(server, "human", "human", seated=1)
    page = visit("about:blank", seat=party.keys(0))
    info = {"now": 0, "addresses": ["http://192.0.2.7:8666", "http://198.51.100.7:8666"], "public": False}
    page.route("**/api/server", lambda route: route.fulfill(json=info))
    page.goto(party.path)
    link, code = page.get_by_role("textbox", name="The table's link"), page.get_by_role("img", name="QR code")
    expect(link).to_have_value(f"http://192.0.2.7:8666{party.path}")
    first = code.inner_html()
    page.get_by_label("try another").select_option(index=1)
    expect(link).to_have_value(f"http://198.51.100.7:8666{party.path}")
    assert code.inner_html() != first
    assert_accessible(page)

    info |= {"addresses": ["https://cards.example", "http://192.0.2.7:8666"], "public": True}
    page.reload()
    expect(link).to_have_value(f"https://cards.example{party.path}")
    expect(page.get_by_label("try another")).to_have_count(0)


def test_a_host_who_gives_up_their_seat_still_hosts(visit, server):
    party = Party(server, "human", "human", "human", seated=2)
    host = visit(party.path, seat=party.keys(0) | {"host": party.host.token})
    guest = visit(party.path, seat=party.keys(1))
    button(host, "Give up my seat").click()
    expect(seats(guest).first).to_contain_text("Open seat")

    button(host, "Manage Belladonna").click()
    confirm(host, "Remove", "Remove them")
    expect(heading(guest, "This seat is no longer yours")).to_be_visible()
    button(guest, "Go in without it").click()
    expect(heading(guest, "A seat is waiting for you")).to_be_visible()

    button(host, "Lock the table").click()
    expect(heading(guest, "This table is locked")).to_be_visible()
    button(host, "Unlock the table").click()
    expect(button(host, "Lock the table")).to_be_visible()
    button(guest, "Knock again").click()
    join(guest, "Bella")
    expect(seats(host).first).to_contain_text("Bella")
    expect(seats(guest).first).to_contain_text("Bella (you)")
    party.host.delete().raise_for_status()
    expect(heading(guest, "This table is gone")).to_be_visible()


@pytest.mark.parametrize("people", [2, 3])
def test_a_lost_answer_seats_a_person_once_even_if_it_starts_the_game(visit, server, people):
    party = Party(server, *["human"] * people, seated=1)
    page = visit(party.path, refused=502)

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502)

    page.route("**/seats/*", lose_the_answer)
    join(page, "Bella")
    expect(hand(page).first if people == 2 else button(page, "Give up my seat")).to_be_visible()
    assert [seat["name"] for seat in party.look()["seats"]] == ["Ada", "Bella", None][:people]


def test_a_refused_name_is_forgotten_and_a_mute_is_not(visit, server):
    party = Party(server, "human", "human", "human", seated=1, difficulty="hard")
    page = visit(party.path, device=PHONE, refused=409)
    expect(page.get_by_role("list", name="The table")).to_contain_text("Difficulty: Hard")
    page.get_by_label("Your name").fill("ada")
    button(page, "Take a seat").tap()
    expect(page.get_by_role("alert")).to_contain_text("Choose another name.")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("")

    join(page, "Bella")
    party.host.do("/seats/1/mute", muted=True)
    expect(chat(page)).to_contain_text("The host muted you.")
    button(page, "Give up my seat").tap()
    expect(page.get_by_label("Your name")).to_have_value("Bella")
    join(page, "Someone Else")
    expect(page.get_by_label("Say something")).not_to_be_editable()


def test_a_newcomer_may_read_how_to_play_first_and_is_shown_a_clock_that_runs_behind_it(visit, server):
    party = Party(server, "human", "human", seated=1, game="devacurse", clock=3600)
    early = visit(party.path, seat=party.keys(0), settings={**BRISK, "introduced": []})
    button(early, "Read how to play").click()
    button(early, "Back to the waiting room").click()
    late = visit(party.path, settings={**BRISK, "introduced": []}, device=PHONE)
    join(late, "Bella")
    primer = late.get_by_role("dialog", name="How to play")
    expect(primer.get_by_role("alert")).to_have_text("Your clock is running.")
    expect(primer.get_by_role("timer")).to_contain_text("for you")
    assert_accessible(late)
    expect(button(early, "Keep")).to_be_visible()
    expect(early.get_by_role("dialog")).to_have_count(0)
