import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, DESK, PHONE
from tests.browser.deabolik_table import HellTable, spot, use
from tests.browser.player import assert_accessible, assert_fits, button, hint, lit, picked, prompt

pytestmark = pytest.mark.slow

SPELLS = "bury quarrel forge thief-in-the-night call-of-followers"


def told(page, words):
    expect(page.locator("[data-announcer]")).to_contain_text(words)


def test_a_unique_is_cast_by_choosing_it_and_then_its_target(visit, server):
    table = HellTable(server, SPELLS, "8", "9", tables=["", "wand-of-might", ""], order=[1, 0, 2])
    table.play_to("uniques")
    page = visit(table.path, seat=table.seat)

    use(page, "hand-bury")
    expect(page.locator("[data-spot][data-lit]")).to_have_count(1)
    page.keyboard.press("Escape")
    use(page, "hand-bury", "table-1-horde-8")
    told(page, "You cast Bury on an 8 held by Belial.")
    use(page, "hand-quarrel", "devil-2-mammon", "devil-1-belial")
    told(page, "You cast Quarrel on Belial and Mammon.")
    use(page, "hand-thief-in-the-night", "table-1-wand-of-might")
    told(page, "You took Wand of Might from Belial.")
    use(page, "hand-forge")
    assert_accessible(page)
    use(page, "target-tome-of-power")
    told(page, "You forged Tome of Power.")
    use(page, "hand-call-of-followers")
    button(page, "On myself").click()
    told(page, "You gave up this turn's Pick and Table.")


def test_a_market_card_is_taken_or_bought_and_says_why_not(visit, server):
    table = HellTable(server, "", "", "")
    table.play_to("pick")
    page = visit(table.path, seat=table.seat)

    use(page, "available-horde-10")
    expect(button(page, "Take it free")).to_be_focused()
    assert_accessible(page)
    button(page, "Buy it for 1 Soul").click()
    expect(prompt(page)).to_have_text("Buy another Horde, or stop.")
    spot(page, "available-horde-10").hover()
    expect(hint(page)).to_contain_text("Only one purchase may come from the available Hordes")
    use(page, "deck-deck")
    told(page, "from the deck")


def test_a_finger_surrenders_a_tabled_card_with_two_taps(visit, server):
    table = HellTable(server, "7", "steal-power", "", tables=["soul-stones", "", ""], order=[1, 0, 2])
    table.play(1, "cast steal-power 0")
    page = visit(table.path, seat=table.seat, device=PHONE)
    stones = page.get_by_role("list", name="Cards to choose from").get_by_role("button", name="Soul Stones")
    stones.tap()
    expect(picked(page)).to_contain_text(re.compile("Soul Stones. Artifact.*Surrender Soul Stones"))
    stones.tap()
    told(page, "Belial took Soul Stones from you.")


def test_a_draft_is_private_and_outlives_a_reload(visit, server):
    table = HellTable(server, "7 7 7", "", "")
    table.play_to("uniques", round=2)
    page = visit(table.path, seat=table.seat)
    use(page, "devil-2-mammon")
    page.get_by_role("button", name="Give Horde 7").click()
    page.get_by_role("button", name="Ask for Soul").click()
    assert table.look()["view"]["offer"] is None

    page.reload()
    offered = page.get_by_role("list", name="In the offer").get_by_role("button")
    expect(offered).to_have_count(2)

    # As if the page had been closed half way through Send.
    table.play(0, "offer 2", "give horde-7")
    page.reload()
    expect(offered).to_have_count(2)
    button(page, "Send the offer").click()
    told(page, "You offered Mammon a 7, in return for a Soul.")


def test_a_bystander_sees_only_the_backs_of_offered_cards(visit, server):
    table = HellTable(server, "", "bury", "")
    table.play_to("uniques", 1, round=2)
    table.play(1, "offer 2", "give bury", "ask oath", "send")
    offer = visit(table.path, seat=table.seat).get_by_role("group", name="The offer on the table")
    expect(offer.get_by_role("img")).to_have_count(2)
    expect(offer.get_by_role("img", name="1 unseen card")).to_be_visible()
    expect(offer.get_by_role("img", name="Oath of Mammon")).to_be_visible()


def test_a_pass_without_a_counter_makes_itself_but_never_at_once(visit, server):
    table = HellTable(server, "", "quarrel", "double-cross", order=[1, 0, 2])
    page = visit(table.path, seat=table.seat, settings={**BRISK, "autoAnswer": True})
    expect(prompt(page)).to_contain_text("Belial")
    page.evaluate("""() => {
      const wait = setTimeout;
      window.waits = [];
      window.setTimeout = (act, ms) => (waits.push(ms), wait(act, ms));
    }""")
    table.play(1, "cast quarrel 0 2")
    table.play(2, "pass")
    told(page, "Nobody countered Quarrel.")
    assert any(400 <= wait <= 1200 for wait in page.evaluate("waits"))


def test_six_seats_fit_a_desk_and_a_phone(visit, server):
    hands = [f"8 9 10 {SPELLS}", "6 8", "7 7", "9", "10", "8"]
    tables = ["tome-of-power", "wand-of-might soul-stones staff-of-undead", "", "", "crystal-ball", ""]
    table = HellTable(server, *hands, tables=tables, event="leviathan")
    pages = [visit(table.path, seat=table.seat, device=device) for device in (DESK, PHONE)]
    for kind in ("bid", "pick"):
        asked = table.play_to(kind)["prompt"]
        for page in pages:
            expect(prompt(page)).to_have_text(asked)
            lit(page).first.wait_for()
            assert_fits(page)
    pages[1].get_by_role("button", name="More about Belial").tap()
    expect(pages[1].get_by_role("dialog")).to_contain_text("Wand of Might")
    assert_accessible(pages[1])


def test_a_low_window_leaves_room_for_the_market_the_ranking_and_the_names_in_a_hand(visit, server):
    table = HellTable(server, "7 bury", "8", "6", "9", "10", "10")
    table.play_to("pick")
    page = visit(table.path, seat=table.seat, device={"viewport": {"width": 1280, "height": 640}})
    assert spot(page, "available-horde-10").bounding_box()["width"] >= 40
    last = page.get_by_role("region", name="Dominance now").get_by_role("listitem").last.bounding_box()
    assert last["y"] + last["height"] <= button(page, "Take none").bounding_box()["y"]
    expect(spot(page, "hand-bury").get_by_text("Bury")).to_be_visible()
    assert_fits(page)
