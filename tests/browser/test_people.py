"""Talk, clocks, take-backs and concessions at a running table."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, PHONE
from tests.browser.deabolik_table import HellTable
from tests.browser.devacurse_table import DuelTable
from tests.browser.party import Party, chat, confirm, heading, open_seats, people_button, say, seats
from tests.browser.player import assert_accessible, assert_fits, button, hand, lit, prompt
from tests.browser.staged_table import StagedTable
from tests.server.harness import eventually

pytestmark = pytest.mark.slow

# Headless Chromium always has the focus, and shows no notification.
LOOKING_AWAY = """
  document.hasFocus = () => false;
  window.notified = [];
  window.Notification = class {
    static permission = "granted";
    constructor(title) { notified.push(title); }
    close() { notified.push("closed"); }
  };
"""


LIKE_A_PHONE = """
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "granted";
    constructor() { throw new TypeError("Illegal constructor."); }
  };
  const show = ServiceWorkerRegistration.prototype.showNotification;
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    await show.call(this, title, options);
    window.notified = title;
  };
"""


def people(page):
    return page.get_by_role("list", name="People")


def test_talk_is_open_between_rounds_and_shut_during_one(visit, server):
    party = Party(server, "human", "human", clock=3600, track=40)
    ada = visit(party.path, seat=party.keys(0))
    bella = visit(party.path, seat=party.keys(1), device=PHONE)
    expect(people(ada)).to_contain_text("Belladonna Here")
    party.play_to_the_pause()
    expect(button(bella, "Ready")).to_be_visible()
    expect(hand(bella)).to_have_count(0)

    say(ada, "Lead <i>low</i>.")
    expect(bella.locator("[data-chat-toasts]")).to_contain_text("Ada Lead <i>low</i>.")
    expect(people_button(bella)).to_have_accessible_name("Company, 1 unread")
    expect(bella).to_have_title("(1) Ready? · Dark Trickery")
    assert_fits(bella)
    assert_accessible(bella)
    button(bella, "Open the chat").tap()
    say(bella, "Agreed.")
    expect(chat(ada)).to_contain_text("Belladonna Agreed.")
    assert_accessible(bella)
    button(bella, "Close").tap()
    expect(people_button(bella)).to_have_accessible_name("Company")

    button(ada, "Ready").press("Enter")
    expect(ada.get_by_role("main")).to_contain_text("Not ready yet: Belladonna.")
    ada.get_by_label("Say something").fill("One more thing")
    button(bella, "Ready").tap()
    expect(hand(ada)).to_have_count(6)
    expect(ada.get_by_role("region", name="Company")).to_contain_text("T19")
    expect(ada.get_by_label("Say something")).to_be_focused()
    expect(ada.get_by_label("Say something")).not_to_be_editable()
    assert_accessible(ada)


def test_chat_and_presence_leave_an_open_trade_alone(visit, server):
    table = HellTable(server, "7 7", "8 9", "6")
    table.play_to("uniques", round=2)
    page = visit(table.path, seat=table.seat)
    button(page, "Trade").click()
    page.get_by_role("radio", name="I lead").check()
    with table.players[1].watch():
        table.players[1].post("/chat", {"text": "Make me an offer."}).raise_for_status()
        expect(chat(page)).to_contain_text("Make me an offer.")
        expect(people(page).get_by_role("listitem")).to_contain_text(["Here", "Away"])
    expect(people(page)).not_to_contain_text("Here")
    expect(page.get_by_role("radio", name="I lead")).to_be_focused()
    button(page, "Send the offer").click()
    expect(page.get_by_role("log")).to_contain_text("an alliance led by you")


def test_comings_and_goings_do_not_put_off_a_forced_move(visit, server):
    table = StagedTable(server, lambda view: len(view["previews"]) == 1)
    page = visit("about:blank", seat=table.seat, settings={**BRISK, "speed": "normal", "autoAnswer": True})
    told = table.look()["cursor"]
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(table.path)
    lit(page).wait_for()
    # Each step of the page's clock is shorter than the least wait, and together they pass the longest.
    for _ in range(2):
        with table.players[1].watch():
            expect(people(page)).to_contain_text("Here")
            page.clock.run_for(500)
        expect(people(page)).not_to_contain_text("Here")
        page.clock.run_for(500)
    eventually(lambda: any(event["text"].startswith("You played") for event in table.look()["events"][told:]))


def test_the_title_and_a_notification_say_that_it_is_my_move(visit, server):
    table = HellTable(server, "7 7", "8 9", "6", order=[1, 0, 2])
    page = visit("about:blank", seat=table.seat)
    page.add_init_script(LOOKING_AWAY)
    page.goto(table.path)
    button(page, "Settings").click()
    page.get_by_label("Notify me of my move").check()
    expect(page).to_have_title("Deabolik")

    # No timer fires from here on, as in a tab that has long been hidden.
    page.evaluate("() => { window.setTimeout = window.setInterval = () => 0 }")
    table.play_others()
    expect(page).to_have_title("Your move · Deabolik")
    assert page.evaluate("notified") == ["Your move · Deabolik"]
    table.play_to("pick", 2)
    expect(page).to_have_title("Deabolik")
    assert page.evaluate("notified.at(-1)") == "closed"


def test_a_phone_is_notified_through_a_service_worker(visit, server):
    table = HellTable(server, "7 7", "8 9", "6", order=[1, 0, 2])
    page = visit("about:blank", seat=table.seat, settings={**BRISK, "notify": True}, device=PHONE)
    page.context.grant_permissions(["notifications"])
    page.add_init_script(LIKE_A_PHONE)
    page.goto(table.path)
    prompt(page).wait_for()
    table.play_others()
    assert eventually(lambda: page.evaluate("window.notified")) == "Your move · Deabolik"


def test_a_bot_covers_a_seat_whose_clock_ran_out_until_its_player_is_back(visit, server):
    party = Party(server, "human", "human", "bot:easy", game="deabolik", clock=5)
    page = visit(party.path, seat=party.keys(0), device=PHONE, settings={**BRISK, "autoAnswer": True})
    expect(page.get_by_role("alert")).to_have_text("Your time ran out, so a bot is playing for you.")
    assert_fits(page)
    assert_accessible(page)
    heard = party.look()["heard"]
    button(page, "I'm back").tap()
    eventually(lambda: "You are back." in [line["text"] for line in party.look()["talk"][heard:]])


def test_a_player_leaves_and_comes_back_from_the_home_page(visit, server):
    table = HellTable(server, "7 7", "8 9", "6", order=[1, 0, 2])
    friend = visit(table.path, seat={**table.seat, "token": table.players[1].token})
    page = visit(table.path, seat=table.seat)
    open_seats(page)
    assert_accessible(page)
    confirm(page, "Leave for now", "Leave")
    expect(people(friend)).to_contain_text("Ada Left: a bot plays")
    page.get_by_role("link", name="Resume Deabolik").click()
    expect(people(friend)).to_contain_text("Ada Here")


def test_a_move_is_taken_back_only_if_the_others_allow_it(visit, server):
    table = DuelTable(
        server, hands=("pyre-moth spat-spark", "ebb-away"), fields=("saffron-tiger", "ghat-otter")
    )
    table.play_to("pray")
    ada = visit(table.path, seat=table.seat)
    bella = visit(table.path, seat={**table.seat, "token": table.players[1].token}, device=PHONE)
    lit(ada).first.wait_for()
    held = hand(ada).count()
    before = ada.get_by_role("main").aria_snapshot(), ada.get_by_role("log").inner_text()
    table.play(0, "pray open pyre-moth")
    expect(hand(ada)).to_have_count(held - 1)

    button(ada, "Take back").click()
    expect(bella.get_by_role("alert")).to_contain_text("Ada asks to take back a move: “Ada ")
    assert_fits(bella)
    assert_accessible(bella)
    button(bella, "Allow it").tap()
    expect(hand(ada)).to_have_count(held)
    assert (ada.get_by_role("main").aria_snapshot(), ada.get_by_role("log").inner_text()) == before

    table.play(0, "pray closed spat-spark")
    button(ada, "Take back").click()
    button(bella, "Settings").tap()
    bella.get_by_role("dialog").get_by_role("button", name="Refuse").tap()
    expect(chat(ada)).to_contain_text("Belladonna would rather play on.")
    expect(hand(ada)).to_have_count(held - 1)
    button(ada, "Take back").click(force=True)
    expect(ada.get_by_role("alert")).to_contain_text("There is no move to take back.")


def test_a_conceded_duel_ends_and_its_rematch_offers_another_deck(visit, server):
    party = Party(server, "human", "human", game="devacurse")
    ada = visit(party.path, seat=party.keys(0))
    bella = visit(party.path, seat=party.keys(1), device=PHONE)
    open_seats(bella)
    assert_accessible(bella)
    confirm(bella, "Concede", "I concede")
    expect(heading(bella, "You yield the duel")).to_be_visible()
    expect(heading(ada, "Belladonna yields the duel")).to_be_visible()
    assert_accessible(ada)
    ada.get_by_role("link", name="Watch the replay").click()
    button(ada, "To the end").click()
    expect(prompt(ada)).to_contain_text("conceded")

    ada.get_by_role("link", name="Home").click()
    ada.get_by_role("region", name="Your finished games").get_by_role("link").click()
    button(ada, "Rematch").click()
    ada.get_by_label("Your deck").select_option("metal")
    button(ada, "Take your seat").click()
    expect(seats(ada)).to_contain_text(["Here", "Seat kept"])
    expect(button(ada, "Lock the table")).to_be_visible()
    button(bella, "Join the rematch").tap()
    button(bella, "Take your seat").tap()
    expect(prompt(bella)).to_be_visible()
    rematch = server.http.get(f"/api/tables/{party.look()['rematch']}").json()
    assert rematch["options"]["decks"][0] != party.look()["options"]["decks"][0]


def test_a_game_against_bots_has_no_chat_and_can_be_conceded(visit, server):
    party = Party(server, "human", "bot:easy", track=3)
    page = visit(party.path, seat=party.keys(0))
    lit(page).first.wait_for()
    expect(chat(page)).to_have_count(0)
    open_seats(page)
    confirm(page, "Concede", "I concede")
    expect(heading(page, "The dark comes through")).to_be_visible()
    assert party.host.get("/record").json()["concessions"][0]["seat"] == 0
    button(page, "Rematch").click()
    expect(hand(page)).to_have_count(6)


def test_neither_the_network_nor_the_home_page_brings_a_player_back(visit, server):
    party = Party(server, "human", "human", "human", game="deabolik")
    page = visit(party.path, seat=party.keys(0))
    prompt(page).wait_for()
    party.players[0].do("/leave")
    button(page, "I'm back").wait_for()
    with page.expect_websocket() as opened:
        page.evaluate("dispatchEvent(new Event('online'))")
    party.players[1].do("/chat", text="Anybody there?")
    expect(chat(page)).to_contain_text("Anybody there?")
    assert (opened.value.is_closed(), party.look(1)["seats"][0]["cover"]) == (False, "left")
    with page.expect_request(f"**/api{party.path}?present=false*"):
        page.get_by_role("link", name="Home").click()


def test_a_shared_device_talks_in_the_pause_and_is_no_spectator(visit, server):
    party = Party(server, "human", "human", "human", clock=45, track=40)
    shared = [player.token for player in party.players[:2]]
    page = visit(party.path, seat=party.keys(0) | {"shared": shared}, device=PHONE)
    friend = visit(party.path, seat=party.keys(2))
    expect(people(friend).get_by_role("listitem")).to_contain_text(["Here", "Here"])
    party.play_to_the_pause()
    button(page, "We are ready").wait_for()
    assert party.look()["spectators"] == 0
    people_button(page).tap()
    page.get_by_label("Speak as").select_option(label="Belladonna")
    say(page, "Lead low.")
    expect(chat(friend)).to_contain_text("Belladonna Lead low.")
    assert_accessible(page)
    friend.clock.set_fixed_time(party.look()["deadline"] - 55)
    friend.route("**/api/server", lambda route: route.fulfill(json={"now": party.look()["deadline"] - 55}))
    friend.reload()
    expect(friend.get_by_role("timer", name="Time for this pause")).to_have_text("0:55 for you")


def test_an_offer_that_is_taken_back_can_be_edited(visit, server):
    table = HellTable(server, "7 7", "8 9", "6")
    table.play_to("uniques", round=2)
    page = visit(table.path, seat=table.seat)
    friend = visit(table.path, seat={**table.seat, "token": table.players[1].token}, device=PHONE)
    button(page, "Trade").click()
    page.get_by_role("radio", name="I lead").check()
    button(page, "Send the offer").click()
    button(page, "Take back").click()
    expect(friend.get_by_role("alert")).to_contain_text("an alliance led by")
    assert_accessible(friend)
    button(page, "Withdraw").click()
    expect(chat(page)).to_contain_text("You withdrew the request")
    page.reload()
    button(page, "Take back").click()
    button(friend, "Allow it").tap()
    table.players[2].do("/take-back/answer", number=2, agree=True)
    expect(page.get_by_role("radio", name="I lead")).to_be_checked()
    expect(page.get_by_role("dialog")).to_contain_text("6 offers left")
    page.get_by_role("radio", name="I support").check()
    assert_accessible(page)
    button(page, "Send the offer").click()
    eventually(lambda: (table.look()["view"]["offer"] or {}).get("role") == "support")
