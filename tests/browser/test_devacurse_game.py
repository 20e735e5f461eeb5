import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK, DESK, PHONE
from tests.browser.player import assert_accessible, assert_fits, button, play_to_the_end, prompt


@pytest.fixture
def duel(server, visit):
    """A newcomer sits down to a short duel with a bot."""

    def duel(**how):
        player = server.open_table("human", "bot:easy", game="devacurse", life=1).sit(0)
        seat = {"table": player.table, "game": "devacurse", "seat": 0, "token": player.token}
        page = visit(f"/tables/{player.table}", seat=seat, settings={**BRISK, "introduced": []}, **how)
        expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
        return page

    return duel


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])
def test_a_whole_duel_to_the_ending_and_the_replay(duel, device):
    page = duel(device=device)

    def use(thing):
        assert_fits(page)
        # A card in a full hand is covered, but for its left edge.
        (thing.tap if device is PHONE else thing.click)(position={"x": 12, "y": 20})

    use(button(page, "To the table"))
    assert_accessible(page)
    play_to_the_end(page, use)

    expect(page.get_by_role("dialog")).to_contain_text("struck the last blow.")
    assert_accessible(page)
    page.get_by_role("link", name="Watch the replay").click()
    button(page, "To the end").click()
    expect(prompt(page)).to_contain_text("won the duel.")
    assert_fits(page)


@pytest.mark.slow
def test_a_whole_duel_by_keyboard(duel):
    page = duel()
    page.keyboard.press("Enter")

    def press(thing):
        expect(thing).to_be_focused()
        page.keyboard.press("Enter")

    play_to_the_end(page, press)
