import re

import pytest
from playwright.sync_api import expect

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.browser.chromium import BRISK, DESK, PHONE
from tests.browser.devacurse_table import CROWD, DuelTable, card
from tests.browser.player import assert_accessible, assert_fits, button, hint, lit, picked
from tests.games.devacurse.table import card as made_up
from tests.server.harness import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def sit(visit):
    return lambda table, settings=BRISK, **how: visit(table.path, seat=table.seat, settings=settings, **how)


def test_a_card_is_prayed_closed_and_another_is_called_at_its_target(server, sit):
    table = DuelTable(server, **CROWD).play_to("pray")
    page = sit(table)
    card(page, "Your hand", "Varkesh").hover()
    expect(hint(page)).to_have_text("A hero cannot be a prayer (V7).")
    card(page, "Your hand", "Slag Salamander").click()
    button(page, "Pray closed").click()
    expect(card(page, "Your temple", "Slag Salamander, closed prayer")).to_be_visible()

    table.play_to("calling")
    expect(button(page, "Go on")).to_be_visible()
    card(page, "Your hand", "Cremation Rite").hover()
    expect(hint(page)).to_have_text(re.compile(r"Paying depletes \d prayers: fire, "))
    expect(page.locator("[data-zoom]")).to_contain_text("damage to an enemy soldier or hero")
    card(page, "Your hand", "Cremation Rite").click()
    expect(lit(page)).to_have_count(9)
    card(page, "Belladonna's arena", "Nilaya").click()
    expect(page.get_by_role("log")).to_contain_text("Belladonna's Nilaya of the Wells took")
    assert_fits(page)


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])
def test_picking_a_blocker_on_a_crowded_table_previews_the_fight(server, sit, device):
    table = DuelTable(server, **CROWD).play_to("go", 1)
    table.play(1, "attack 0")
    page = sit(table, device=device)
    expect(hint(page)).to_contain_text("Unblocked: You lose")
    blocker = card(page, "Your battlefield", "Saffron Tiger")
    (blocker.tap if device is PHONE else blocker.hover)()
    fight = re.compile("Reed Adder (falls|takes).* Saffron Tiger (falls|takes)")
    expect(picked(page) if device is PHONE else hint(page)).to_contain_text(fight)
    assert_fits(page)
    assert_accessible(page)
    (blocker.tap if device is PHONE else blocker.click)()
    table.await_question("flashes", 1)


def test_the_flash_question_shows_the_fight_and_a_returned_card_stays_known(server, sit):
    table = DuelTable(
        server, hands="ebb-away", temples="font-leech " * 3, fields=("ghat-otter", "kiln-jackal")
    )
    table.play_to("go").play(0, "attack 0")
    table.play(1, "block 0")
    page = sit(table)
    expect(hint(page)).to_contain_text(re.compile("As it stands: Ghat Otter .* Kiln Jackal falls"))
    card(page, "Your hand", "Ebb Away").click()
    card(page, "Belladonna's battlefield", "Kiln Jackal").click()
    far = page.get_by_role("region", name="Belladonna's side")
    expect(far).to_contain_text("1 seen in hand")
    far.get_by_role("button", name="Hand").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="1 card of Kiln Jackal")).to_be_visible()


def test_the_table_waits_for_a_sacrifice_that_pays_for_a_call(server, sit):
    digger = made_up("Digger", "When called, recover a soldier from your cenotaph.", cost="1+water")
    options = {"cards": [*WORKSHOP.our_rows(), digger]}
    table = DuelTable(server, options, hands="digger", temples="font-leech", cenotaphs="ghat-otter")
    page = sit(table.play_to("calling"), {**BRISK, "autoAnswer": True})
    for deed, after in (("Deplete", "1 water blessing"), ("Sacrifice", "2 water blessings")):
        expect(button(page, "Go on")).to_be_visible()
        card(page, "Your temple", "Font Leech").press("Enter")
        expect(button(page, f"{deed} for water")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("img", name=after)).to_be_visible()
    expect(card(page, "Your hand", "Digger")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Ghat Otter").press("Enter")
    expect(card(page, "Your hand", "Ghat Otter")).to_be_visible()


def test_a_question_with_no_real_answer_answers_itself(server, sit):
    table = DuelTable(server, hands="caldera-bull", temples="wick-imp").play_to("go")
    sit(table, {**BRISK, "autoAnswer": True})
    table.await_question("go", 1)


def test_a_designers_card_shows_its_emblem_and_its_name_as_text(server, sit):
    rows = [made_up("<b>Yak") | {"art": "Sea Serpent"}, made_up("Gnu") | {"art": "no-such"}, made_up("Elk")]
    table = DuelTable(server, {"cards": [*WORKSHOP.our_rows(), *rows]}, hands="<b>yak elk gnu").play_to(
        "pray"
    )
    page = sit(table)

    def emblem(name):
        return card(page, "Your hand", name).locator(".halo path").get_attribute("d")

    expect(card(page, "Your hand", "<b>Yak")).to_contain_text("<b>Yak")
    assert eventually(lambda: emblem("Gnu")) == emblem("Elk") != eventually(lambda: emblem("Yak"))
    page.get_by_role("region", name="Belladonna's side").get_by_role("button", name="Universe").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="3 cards of Cloud Yak")).to_be_visible()


def test_the_advice_names_no_soldier_that_is_not_there(server, sit):
    table = DuelTable(server, hands=("spat-spark", ""), fields=("", "ghat-otter"), temples=("wick-imp", ""))
    page = sit(table)
    table.play_to("go", 1).play(1, "attack 0")
    expect(button(page, "Take it")).to_be_visible()
    expect(lit(page)).to_have_count(2)
    expect(hint(page)).to_contain_text("Unblocked")
    expect(hint(page)).not_to_contain_text("blocker")
