"""The profile in a browser: what outlasts its storage, and how it moves to another device or server."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.chromium import BRISK, PHONE, open_profile
from tests.browser.party import Party, confirm
from tests.browser.player import assert_accessible, button, hand, play_now
from tests.browser.profile import profile_of
from tests.server.harness import eventually, running_server

pytestmark = pytest.mark.slow

BUILDER = "/decks/devacurse"
SAMPLES = Path(__file__).parent / "samples"

_STORE_SHEET = """(sheet) => new Promise((resolve) => {
  const opening = indexedDB.open("grimdeck", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("sheets");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("sheets", "readwrite");
    transaction.objectStore("sheets").put(sheet, "devacurse");
    transaction.oncomplete = () => resolve(opening.result.close());
  };
})"""


def erase_storage(page: Page) -> None:
    """As Safari does after seven days without a visit."""
    profile_of(page)
    page.evaluate("localStorage.clear(), sessionStorage.clear(), void indexedDB.deleteDatabase('grimdeck')")


def refuse_changes(page: Page) -> None:
    refusal = {"status": 503, "json": {"detail": "The disk is full."}}
    page.route(
        "**/api/profile", lambda r: r.fulfill(**refusal) if r.request.method == "PATCH" else r.fallback()
    )


def name_a_deck(page: Page, name: str) -> None:
    page.goto(BUILDER)
    if page.viewport_size == PHONE["viewport"]:
        page.get_by_role("button", name="Deck · 0").tap()
    page.get_by_label("The deck's name").fill(name)


def titles_in(page: Page) -> list[str]:
    return sorted(deck["title"] for deck in profile_of(page)["decks"].values())


def link_of(page: Page) -> str:
    page.goto("/profile")
    button(page, "Show my link").click()
    return page.get_by_label("The private link", exact=True).input_value()


def test_a_seat_and_its_host_key_outlast_the_browsers_storage(visit):
    page = visit()
    play_now(page).click()
    expect(hand(page)).to_have_count(6)
    erase_storage(page)
    assert page.evaluate("document.cookie") == ""
    page.goto("/")
    page.get_by_role("link", name="Resume Dark Trickery").click()
    button(page, "Close").click()
    expect(hand(page)).to_have_count(6)
    button(page, "Table").click()
    expect(button(page, "Delete the table")).to_be_visible()


def test_all_that_format_1_stored_is_adopted_once(visit, server):
    party = Party(server, "human", "human")
    page = visit(settings={**BRISK, "name": "Ada"})
    stored = {
        "seats": json.dumps([party.seat | {"host": party.host.token}]),
        "results": (SAMPLES / "results-1.json").read_text(),
        "devacurse.decks": (SAMPLES / "decks-1.json").read_text(),
    }
    play_now(page).wait_for()
    for key, text in stored.items():
        page.evaluate("([key, text]) => localStorage.setItem(`grimdeck.${key}`, text)", [key, text])
    page.evaluate(_STORE_SHEET, json.loads((SAMPLES / "sheet-1.json").read_text()))
    page.goto(BUILDER)
    expect(button(page, "Sheet: moths.csv")).to_be_visible()
    kept = profile_of(page)
    assert kept["player"] == {"name": "Ada"}
    assert kept["seats"][party.id].items() >= {"token": party.seat["token"], "host": party.host.token}.items()
    assert (len(kept["results"]), titles_in(page)) == (5, ["Old Faithful"])
    assert kept["sheets"]["devacurse"]["alone"] is False
    assert "this spiral" in kept["sheets"]["devacurse"]["rows"][0]["effect"]

    button(page, "Decks").click()
    button(page, "Delete Old Faithful").click()
    page.reload()
    expect(page.get_by_label("The deck's name")).to_have_value("New deck")
    assert titles_in(page) == []


def test_a_change_that_the_server_missed_is_kept_through_a_reload(visit):
    page = visit(refused=503)
    refuse_changes(page)
    name_a_deck(page, "Embers")
    expect(page.get_by_role("alert")).to_contain_text("not saved yet, and are being sent again. The disk is")
    page.reload()
    expect(page.get_by_label("The deck's name")).to_have_value("Embers")
    page.unroute("**/api/profile")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert titles_in(page) == ["Embers"]


def test_a_change_that_another_tab_has_sent_is_not_sent_again_over_a_later_one(visit):
    stuck, other_device = visit(refused=503), visit()
    other_device.goto(link_of(stuck))
    button(other_device, "It is mine: use it").click()
    expect(other_device.get_by_role("dialog")).to_have_count(0)
    refuse_changes(stuck)
    name_a_deck(stuck, "Embers")
    expect(stuck.get_by_role("alert")).to_be_visible()

    other_tab = stuck.context.new_page()
    other_tab.goto("/")
    assert titles_in(other_tab) == ["Embers"]
    name_a_deck(other_device, "Bonfire")
    assert titles_in(other_device) == ["Bonfire"]
    stuck.unroute("**/api/profile")
    expect(stuck.get_by_role("alert")).to_have_count(0)
    assert titles_in(stuck) == ["Bonfire"]


def test_the_link_brings_the_profile_to_a_phone_which_loses_nothing(visit, server):
    party = Party(server, "human", "human")
    desk, phone = visit(seat=party.seat), visit(device=PHONE, refused=404)
    name_a_deck(desk, "Embers")
    name_a_deck(phone, "Pebbles")
    link = link_of(desk)
    assert_accessible(desk)
    phone.goto(link)
    expect(phone.get_by_role("dialog")).to_contain_text("which holds 1 game and 1 deck")
    assert "#" not in phone.url
    assert_accessible(phone)
    button(phone, "It is mine: use it").tap()
    expect(phone.get_by_role("status").first).to_contain_text("Added: 1 deck.")
    assert titles_in(phone) == titles_in(desk) == ["Embers", "Pebbles"]
    phone.goto(party.path)
    expect(hand(phone)).to_have_count(6)

    confirm(desk, "Replace the link", "Replace it")
    shown = desk.get_by_label("The private link", exact=True)
    expect(shown).not_to_have_value(link)
    assert titles_in(phone) == []
    phone.goto(link)
    expect(phone.get_by_role("alert")).to_contain_text("was replaced")
    button(phone, "Close").tap()
    phone.get_by_label("A private link").fill(
        shown.input_value().replace("127.0.0.1", "an-old-address.invalid")
    )
    confirm(phone, "Use the link", "It is mine: use it")
    expect(phone.get_by_text("You have 1 game and 2 decks.")).to_be_visible()


def test_a_file_moves_the_profile_to_another_server(visit, browser, server, tmp_path):
    page = visit(seat=Party(server, "human", "human").seat)
    name_a_deck(page, "Embers")
    page.goto("/profile")
    page.get_by_label("Your name").fill("Ada")
    with page.expect_download() as download:
        button(page, "Download my profile").click()

    with (
        running_server(tmp_path / "other.db") as other,
        open_profile(browser, str(other.http.base_url), {}) as away,
    ):
        there = away.new_page()
        there.goto("/profile")
        picker = there.locator("[type=file]")
        picker.set_input_files(SAMPLES / "results-1.json")
        expect(there.get_by_role("alert")).to_have_text(
            "results-1.json was not loaded. It is not a grimdeck profile."
        )
        picker.set_input_files(download.value.path())
        expect(
            there.get_by_text("Added: 1 deck. Left out: 1 game with no table on this server.")
        ).to_be_visible()
        expect(there.get_by_label("Your name")).to_have_value("Ada")


def test_two_tabs_keep_each_others_settings_and_decks(visit, server):
    party = Party(server, "human", "human")
    first = visit(party.path, seat=party.seat)
    second = first.context.new_page()
    second.goto(party.path)
    button(second, "Settings").click()
    button(first, "Mute").click()
    second.get_by_role("radio", name="Slow").check()
    first.reload()
    expect(button(first, "Unmute")).to_be_visible()
    button(first, "Settings").click()
    expect(first.get_by_role("radio", name="Slow")).to_be_checked()

    second.goto(BUILDER)
    second.get_by_label("The deck's name").wait_for()
    name_a_deck(first, "Embers")
    second.get_by_label("The deck's name").fill("Pebbles")
    eventually(lambda: titles_in(first) == ["Embers", "Pebbles"])


def test_a_dead_token_does_not_take_its_successor_from_another_device(visit, server):
    party = Party(server, "human", "human")
    stale = visit(party.path, seat=party.keys(1))
    expect(hand(stale)).to_have_count(6)
    fresh = visit(link_of(stale), refused=401)
    button(fresh, "It is mine: use it").click()
    expect(fresh.get_by_role("dialog")).to_have_count(0)
    stale.goto(party.path)
    expect(hand(stale)).to_have_count(6)

    claim = party.host.do("/seats/1/reissue")["token"]
    expect(button(stale, "Go in without it")).to_be_visible()
    fresh.goto(f"{party.path}#key={claim}")
    eventually(lambda: profile_of(fresh)["seats"][party.id]["token"] != party.players[1].token)
    button(stale, "Go in without it").click()
    expect(button(stale, "Go in without it")).to_have_count(0)
    assert profile_of(stale)["seats"][party.id]["token"] != party.players[1].token
