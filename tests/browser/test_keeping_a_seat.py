"""A seat across tabs, devices, bad connections and the host's acts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.party import Party, chat, confirm, heading, keys_of, open_seats, say, seats
from tests.browser.player import assert_accessible, button, hand, lit, prompt, title
from tests.browser.staged_table import StagedTable, my_move

pytestmark = pytest.mark.slow


def private_link(page):
    return page.get_by_role("textbox", name="The private link").input_value()


def test_a_private_link_and_a_second_tab_show_the_same_seat(visit, server):
    party = Party(server, "human", "bot:easy")
    desk = visit(party.path, seat=party.keys(0))
    open_seats(desk)
    button(desk, "Use another device").click()
    link = private_link(desk)
    assert link.endswith(f"{party.path}#key={party.players[0].token}")
    assert_accessible(desk)

    phone = visit(link, device=PHONE)
    expect(hand(phone)).to_have_count(6)
    assert phone.url.endswith(party.path)
    tab = desk.context.new_page()
    tab.goto(party.path)
    lit(tab).first.click()
    for page in (tab, phone, desk):
        expect(hand(page)).to_have_count(5)


def test_the_host_mutes_removes_restores_and_deletes(visit, server):
    party = Party(server, "human", "human", "human", game="deabolik")
    host = visit(party.path, seat=party.keys(0))
    guest = visit(party.path, seat=party.keys(1), refused="40")  # 401 for the spent link, and 404.
    open_seats(host)
    button(host, "Manage Belladonna").click()
    seats(host).get_by_role("button", name="Mute", exact=True).click()
    expect(guest.get_by_label("Say something")).not_to_be_editable()
    seats(host).get_by_role("button", name="Unmute", exact=True).click()
    say(guest, "Sorry.")
    expect(chat(host)).to_contain_text("Belladonna Sorry.")

    confirm(host, "Remove", "Remove them")
    expect(heading(guest, "This seat is no longer yours")).to_be_visible()
    expect(seats(host).nth(1)).to_contain_text("Removed: a bot plays")
    confirm(host, "New link", "Issue it")
    link = private_link(host)

    host.goto(link)
    button(host, "Stay as Ada").click()
    assert keys_of(host)["token"] == party.players[0].token
    guest.goto(link)
    button(guest, "Take your seat").click()
    expect(host.get_by_role("list", name="People")).to_contain_text("Belladonna Here")
    guest.goto(link)
    expect(heading(guest, "This link no longer works")).to_be_visible()
    assert_accessible(guest)

    guest.goto("/")
    expect(guest.get_by_role("link", name="Resume Deabolik")).to_contain_text("With Ada and Corvin")
    open_seats(host)
    confirm(host, "Delete the table", "Delete it")
    expect(heading(host, "grimdeck")).to_be_visible()
    guest.reload()
    expect(heading(guest, "Deabolik")).to_be_visible()
    expect(guest.get_by_role("link", name="Resume")).to_have_count(0)


def test_a_seat_taken_in_one_tab_is_taken_in_the_other(visit, server):
    party = Party(server, "human", "human", "human", seated=2)
    claim = party.host.post("/seats/1/reissue", None).raise_for_status().json()["token"]
    first = visit(f"{party.path}#key={claim}")
    button(first, "Take your seat").wait_for()
    second = first.context.new_page()
    second.goto(party.path)
    button(second, "Take your seat").click()
    expect(button(first, "Give up my seat")).to_be_visible()
    expect(seats(first).nth(1)).to_contain_text("Belladonna (you)")


def test_the_home_page_learns_that_it_is_my_move(visit, server):
    table = StagedTable(server, lambda view: view["waiting_on"] == [3])
    page = visit(seat=table.seat)
    game = page.get_by_role("link", name="Resume Dark Trickery")
    expect(game).to_contain_text("With Belladonna, Corvin and Drusilla")
    expect(game).not_to_contain_text("Your move")
    while not my_move(view := table.look()["view"]):
        table.players[view["waiting_on"][0]].play()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(game).to_contain_text("Your move")
    assert_accessible(page)


def test_a_move_that_got_no_answer_is_sent_again_and_played_once(visit, server):
    table = StagedTable(server, my_move)
    page = visit(table.path, seat=table.seat, refused=502)
    sent = []

    def lose_the_request_and_then_the_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch() if len(sent) > 1 else None
        route.fulfill(response=answer) if len(sent) > 2 else route.fulfill(status=502)

    page.route("**/moves", lose_the_request_and_then_the_answer)
    with page.expect_response(lambda answer: answer.url.endswith("/moves") and answer.ok):
        lit(page).first.click()
    assert sent == [sent[0]] * 3
    expect(page.get_by_role("log").get_by_text("You played")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("sign", ["waking", "silence"])
def test_a_socket_that_died_with_no_sign_is_replaced(visit, server, sign):
    table = StagedTable(server, lambda view: view["waiting_on"] == [1])
    page = visit("about:blank", seat=table.seat, device=PHONE)
    servers = []
    page.route_web_socket(re.compile("/socket$"), lambda socket: servers.append(socket.connect_to_server()))
    page.clock.install()
    page.goto(table.path)
    expect(prompt(page)).to_contain_text("Belladonna")

    swallowed = []
    servers[0].on_message(lambda frame: swallowed.append(frame))
    card = title(table.players[1].play()["move"].removeprefix("play "))
    if sign == "waking":
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 600)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        page.clock.fast_forward("00:31")
    expect(page.locator("[data-announcer]")).to_contain_text(f"Belladonna played {card}.")
    assert len(servers) == 2
