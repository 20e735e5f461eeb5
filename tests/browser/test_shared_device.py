"""Several people at one device."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, PHONE
from tests.browser.devacurse_table import DuelTable
from tests.browser.party import keys_of
from tests.browser.player import assert_accessible, assert_fits, button, hand, lit, prompt
from tests.server.harness import Client, eventually

pytestmark = pytest.mark.slow


def sit_together(visit, game, players=None, **how):
    page = visit(f"/new/{game}", settings={**BRISK, "name": "Ada"}, **how)
    if players:
        page.get_by_role("radio", name=str(players), exact=True).check()
    page.get_by_label("Seat 2", exact=False).first.select_option("here")
    page.get_by_label("Name for seat 2").fill("Bram")
    return page


def cover(page):
    return page.get_by_role("region", name="Between turns")


def take_the_device(page):
    """Gives the name of whoever was asked to."""
    taking = cover(page).locator("[data-lit]")
    name = taking.inner_text().removeprefix("I am ")
    expect(hand(page)).to_have_count(0)
    taking.click()
    return name


def test_two_people_pass_a_phone_through_a_game_and_into_its_rematch(visit):
    page = sit_together(visit, "dark-trickery", 2, device=PHONE)
    page.get_by_label("Track").fill("5")
    button(page, "Deal the cards").click()
    expect(cover(page)).to_contain_text("Pass to")
    assert_accessible(page)
    assert_fits(page)

    held, ending = {"Ada": set(), "Bram": set()}, page.get_by_role("link", name="Watch the replay")
    while lit(page).or_(ending).first.wait_for() or not ending.count():
        if button(page, "We are ready").count():
            assert held["Ada"].isdisjoint(held["Bram"])
            held = {"Ada": set(), "Bram": set()}
            button(page, "We are ready").click()
            expect(button(page, "We are ready")).to_have_count(0)
        elif cover(page).count():
            name = take_the_device(page)
            expect(page.get_by_role("banner")).to_contain_text(name)
            held[name] |= {card.get_attribute("aria-label") for card in hand(page).all()}
        else:
            lit(page).first.click()
    expect(hand(page)).to_have_count(0)

    button(page, "Rematch").click()
    expect(cover(page)).to_contain_text("Pass to")
    take_the_device(page)
    expect(hand(page)).to_have_count(6)


def test_a_reload_hides_the_hand_and_both_answer_a_sealed_question(visit):
    page = sit_together(visit, "devacurse")
    page.get_by_label("Deck 2").wait_for()
    button(page, "Deal the cards").click()
    assert take_the_device(page) == "Ada"
    first = hand(page).all_inner_texts()
    assert len(first) == 5

    page.reload()
    assert take_the_device(page) == "Ada"
    button(page, "Keep").click()
    assert take_the_device(page) == "Bram"
    expect(hand(page)).to_have_count(5)
    assert set(hand(page).all_inner_texts()).isdisjoint(first)
    button(page, "Keep").click()
    expect(prompt(page)).not_to_contain_text("Keep")


def test_a_take_back_is_told_once_and_the_ending_names_both(visit, server):
    table = DuelTable(server, temples=("wick-imp", ""), fields=("saffron-tiger", ""), life=(5, 1))
    table.play_to("calling").play(0, "deplete 0")
    keys = {**table.seat, "shared": [player.token for player in table.players]}
    page = visit(table.path, seat=keys, device=PHONE)
    assert take_the_device(page) == "Ada"
    button(page, "Take back").tap()
    toasts = page.locator("[data-chat-toasts]")
    expect(toasts).to_contain_text("took a move back")

    table.play_to("go").play(0, "attack 0")
    expect(cover(page)).to_contain_text("Pass to Belladonna")
    assert not toasts.inner_text()
    assert_fits(page)

    while not (state := table.look())["over"]:
        table.play(state["waiting_on"][0], "pass")
    expect(page.get_by_role("columnheader")).to_have_text(["Ada", "Belladonna"])
    button(page, "Close").tap()
    said = prompt(page).bounding_box()
    assert said["y"] + said["height"] <= button(page, "Show the result").bounding_box()["y"]
    assert_fits(page)


def test_stored_keys_open_a_shared_table_and_a_seat_that_was_taken_away_is_let_go(visit, server):
    host = server.host_table("human", "human")
    first, second = (
        Client(server.http, host.table).sit(seat, name) for seat, name in enumerate(["Ada", "Bram"])
    )
    keys = (Path(__file__).parent / "samples/seats-1.json").read_text()
    for word, key in {
        "TABLE": host.table,
        "HOST": host.token,
        "FIRST": first.token,
        "SECOND": second.token,
    }.items():
        keys = keys.replace(f'"{word}"', f'"{key}"')
    page = visit(f"/tables/{host.table}", seat=json.loads(keys)[0])
    expect(cover(page)).to_contain_text("Pass to")

    host.do("/seats/0/remove")
    eventually(lambda: keys_of(page)["shared"] == [second.token])
    expect(cover(page)).to_contain_text("Pass to Bram")
    assert take_the_device(page) == "Bram"
    expect(hand(page)).to_have_count(6)
