"""A player at a touch screen, who checks what each tap sends."""

import random
import re

from playwright.sync_api import Locator, Page, expect

from tests.browser.player import lit, picked
from tests.browser.sizes import assert_usable

# The page keeps the list itself, so that it is complete as soon as a tap has been handled.
_NOTE_MOVES = """() => {
  const send = fetch;
  window.moves = [];
  window.fetch = (address, request) => {
    if (String(address).endsWith("/moves")) moves.push(JSON.parse(request.body).move);
    return send(address, request);
  };
}"""

# A card in a full hand is covered, but for its left edge.
_NEAR_ITS_CORNER = {"x": 10, "y": 12}


class TouchPlayer:
    def __init__(self, page: Page) -> None:
        self.page = page
        page.evaluate(_NOTE_MOVES)
        lit(page).first.wait_for()

    def sent(self) -> list[str]:
        return self.page.evaluate("moves")

    def look_at(self, thing: Locator) -> None:
        """A first tap, which must send nothing."""
        before = self.sent()
        thing.tap(position=_NEAR_ITS_CORNER)
        assert self.sent() == before

    def use(self, thing: Locator, move: str) -> None:
        self.look_at(thing)
        expect(picked(self.page)).to_be_in_viewport(ratio=0.99)
        before = self.sent()
        thing.tap(position=_NEAR_ITS_CORNER)
        assert self.sent() == [*before, move]

    def play_to_the_end(self, chance: random.Random) -> int:
        """Taps cards and targets at random, and gives how many of them were shown and then confirmed."""
        page, confirmed = self.page, 0
        ending = page.get_by_role("link", name="Watch the replay")
        # A trade has tests of its own, and is turned down.
        trade = (
            page.get_by_role("dialog")
            .get_by_role("button", name="Never mind")
            .or_(page.get_by_role("button", name="Decline"))
        )
        things, answers = page.locator("[data-lit]:not(.button)"), page.locator(".button[data-lit]")
        while lit(page).or_(ending).or_(trade).first.wait_for() or not ending.count():
            assert_usable(page)
            if trade.count():
                trade.tap()
            elif picked(page).count():
                expect(picked(page).locator("b")).to_have_text(re.compile(r"\w"))
                picked(page).locator("[data-lit]").first.tap()
                confirmed += 1
            elif (cards := things.all()) and (chance.random() < 0.6 or not answers.count()):
                self.look_at(chance.choice(cards))
            else:
                answers.last.tap()
        return confirmed
