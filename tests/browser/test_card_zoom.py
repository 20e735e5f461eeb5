import pytest
from playwright.sync_api import expect

from tests.browser.deabolik_table import HellTable, spot
from tests.browser.player import button

pytestmark = pytest.mark.slow


def test_a_card_is_enlarged_without_popovers_on_the_table_and_over_a_dialog(visit, server):
    table = HellTable(server, "7 7", "8 9", "6", order=[1, 0, 2])
    page = visit(table.path, seat=table.seat, device={"viewport": {"width": 844, "height": 340}})
    page.evaluate("delete HTMLElement.prototype.showPopover")
    zoom = page.locator("[data-zoom]")
    spot(page, "hand-horde-7").hover()
    expect(zoom).to_be_in_viewport(ratio=1)

    table.play_to("uniques", 1, round=2)
    table.play(1, "offer 0", "give soul", "ask oath", "send")
    page.get_by_role("region", name="You give").get_by_role("button").hover()
    expect(page.get_by_role("dialog").locator(zoom)).to_be_in_viewport(ratio=1)
    page.mouse.move(0, 0)
    expect(zoom).to_have_count(0)
    button(page, "Decline").click()
    spot(page, "hand-horde-7").hover()
    expect(zoom).to_be_in_viewport(ratio=1)
