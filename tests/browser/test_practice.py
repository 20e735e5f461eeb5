"""Games that do not count as they seem to: practice, a second try, and a concession."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.deabolik_table import DEAL
from tests.browser.party import Party, heading, open_seats
from tests.browser.player import assert_accessible, assert_fits, button, hand, lit, prompt
from tests.browser.profile import profile_of
from tests.server.harness import Client, eventually, play_out
from tests.server.test_cover import one_trick_from_a_win
from tests.server.test_solo_tables import begin

pytestmark = pytest.mark.slow


def keys_for(player: Client) -> dict:
    return {"table": player.table, "game": "dark-trickery", "token": player.token}


def test_alone_a_take_back_asks_once_and_then_crosses_even_the_end(visit, server):
    party = Party(server, "human", "bot:easy", track=4)
    page = visit(party.path, seat=party.seat)
    lit(page).first.wait_for()
    play_out(party.players)
    button(page, "Close").click()
    assert party.id in profile_of(page)["results"]

    button(page, "Take back").click()
    expect(page.get_by_role("dialog")).to_contain_text("left out of your results")
    assert_accessible(page)
    button(page, "Let it stand").click()
    assert party.look()["over"]
    button(page, "Take back").click()
    button(page, "Take it back").click()
    expect(page.get_by_role("banner")).to_contain_text("Practice")
    lit(page).first.wait_for()
    button(page, "Take back").click()
    eventually(lambda: party.look()["take_backs"] == 2)

    play_out(party.players)
    expect(page.get_by_role("dialog")).to_contain_text("This game was practice, so it does not count.")
    assert party.id not in profile_of(page)["results"]


def test_a_second_try_at_the_daily_deal_says_that_it_will_not_count(visit, server):
    first = begin(server, "dark-trickery", "daily")
    page = visit(f"/tables/{first.table}", seat=keys_for(first), device=PHONE)
    expect(page.get_by_role("banner")).to_contain_text("Daily deal")
    for seat in server.table(first).seats[1:]:
        seat.bot = "random"  # To be quick.
    play_out([first])
    page.get_by_role("link", name="All games").tap()
    page.get_by_role("button", name="Today's deal").tap()
    expect(page.get_by_role("alert")).to_contain_text("this try does not count")
    expect(hand(page)).to_have_count(6)
    assert_fits(page)
    assert_accessible(page)
    button(page, "Play anyway").tap()
    expect(page.get_by_role("banner")).to_contain_text("Not counted")
    open_seats(page)
    expect(page.get_by_role("list", name="The table")).to_contain_text("Track length: 10")
    assert_accessible(page)


def test_a_conceded_game_that_the_bots_win_is_shown_as_lost(visit, server):
    DEAL.position = one_trick_from_a_win()
    party = Party(server, "human", "bot:easy")
    party.players[0].do("/concede")
    page = visit(party.path, seat=party.seat, device=PHONE)
    expect(heading(page, "You conceded")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("It counts as a loss for you.")
    assert_accessible(page)
    button(page, "Close").tap()
    expect(prompt(page)).to_contain_text("You conceded")
    assert party.look()["winners"] == [0, 1]
    assert not profile_of(page)["results"][party.id]["won"]
