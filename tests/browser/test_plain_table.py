"""A game from outside, at the table that any game gets."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, DESK, PHONE
from tests.browser.player import (
    assert_accessible,
    assert_fits,
    button,
    hand,
    hint,
    lit,
    play_now,
    play_to_the_end,
    prompt,
)
from tests.browser.sizes import assert_usable, at_every_size, phone
from tests.browser.touch_player import TouchPlayer
from tests.outside import Site
from tests.server.harness import running_server

pytestmark = pytest.mark.slow

KNOWN = BRISK | {"introduced": ["oh-hell", "bare"]}
BARE = """
from oh_hell.game import OhHell

class Bare(OhHell):
    name, title = "bare", "<b>Bare</b>"

    def layout(self, view, names):
        return None
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    with Site(folder / "site") as site:
        site.install_oh_hell()
        site.write("bare", BARE)
        site.install("theirs", "game", {"bare": "bare:Bare"})
        with running_server(folder / "tables.db", bots=["their_bots:lucky", "their_bots:Duellist"]) as server:
            yield server


def sit(visit, server, players, game="oh-hell", device=DESK, **options):
    ada = server.open_table("human", *["bot:lucky"] * (players - 1), game=game, **options).sit(0)
    seat = {"table": ada.table, "game": game, "token": ada.token}
    return visit(f"/tables/{ada.table}", seat=seat, settings=KNOWN, device=device)


def test_a_newcomer_sets_it_up_and_plays_to_the_replay(visit):
    page = visit()
    expect(play_now(page, "Oh Hell")).to_be_visible()
    page.get_by_role("article", name="Oh Hell").get_by_role("link", name="Set up a table").click()
    seats = page.get_by_role("combobox")
    expect(seats.last).not_to_contain_text("Duellist")
    for seat in range(1, 4):
        seats.nth(seat).select_option(label="Lucky bot")
    page.get_by_label("Cards").fill("3")
    button(page, "Deal the cards").click()
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("exactly that many")
    button(page, "To the table").click()
    expect(hand(page)).to_have_count(3)
    lit(page).first.wait_for()
    assert_accessible(page)

    button(page, "Hint").click()
    page.get_by_role("button", name="Do it: Bid").first.click()
    play_to_the_end(page)
    expect(page.get_by_role("dialog").get_by_role("row")).to_have_count(5)
    assert_accessible(page)
    result = prompt(page).inner_text().partition("won")[2]
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_role("list", name="'s hand").get_by_role("img")).to_have_count(12)
    button(page, "To the end").click()
    expect(prompt(page)).to_contain_text(result)


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])
@pytest.mark.parametrize(("players", "cards"), [(3, 17), (7, 7)])
def test_the_fullest_tables_fit(visit, server, device, players, cards):
    page = sit(visit, server, players, device=device, cards=cards)
    lit(page).first.wait_for()
    assert_fits(page)
    lit(page).first.click()
    expect(prompt(page)).to_contain_text("You bid")
    assert_fits(page)


@pytest.mark.parametrize(("players", "cards"), [(3, 17), (7, 7)])
def test_the_fullest_tables_keep_the_question_and_the_hand_in_view(visit, server, players, cards):
    page = sit(visit, server, players, device=PHONE, cards=cards)
    lit(page).first.wait_for()
    for _ in at_every_size(page):
        expect(lit(page).last).to_be_in_viewport(ratio=0.99)
        assert_usable(page)


def test_no_first_tap_plays_a_card(visit, server):
    finger = TouchPlayer(sit(visit, server, 3, device=phone(568, 320), cards=2))
    confirmed = finger.play_to_the_end(random.Random(1))
    assert confirmed == sum(move.startswith("play") for move in finger.sent()) > 0


def test_a_refused_card_says_why(visit, server):
    page = sit(visit, server, 3, cards=17)
    refused = hand(page).and_(page.locator("[aria-disabled=true].refused"))
    while lit(page).first.wait_for() or not refused.count():
        lit(page).first.click()
    refused.first.hover()
    expect(hint(page)).to_contain_text("you must follow suit")


def test_a_game_with_no_layout_is_played_by_buttons(visit, server):
    page = sit(visit, server, 3, game="bare", cards=2)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Bare</b>")
    play_to_the_end(page)
