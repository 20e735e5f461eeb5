"""Each tutorial, from the home page to free play, by doing only what is lit."""

import pytest
from playwright.sync_api import expect

from grimdeck.match.registry import find_game
from tests.browser.chromium import BRISK, DESK
from tests.browser.player import assert_accessible, assert_fits, button, hand, lit
from tests.browser.sizes import phone
from tests.our_games import GAME_NAMES

pytestmark = pytest.mark.slow

NEWCOMER = {**BRISK, "autoAnswer": True, "introduced": []}
DEVICES = {"keyboard": DESK, "touch": phone(320, 568), "sideways": phone(568, 320)}


def guide(page):
    return page.get_by_role("region", name="Tutorial")


def learn(page, game, label="Learn to play"):
    return page.get_by_role("article", name=find_game(game).title).get_by_role("button", name=label)


def follow(page, game, use, look=lambda number: None):
    """`use` works a thing. Whatever covers that thing makes it fail."""
    lessons = find_game(game).tutorial.lessons
    for number, lesson in enumerate(lessons, 1):
        shown = guide(page).filter(has=page.get_by_text(f"{number} of {len(lessons)}", exact=True))
        expect(shown).to_contain_text(lesson.text)
        if lesson.move == "accept":
            expect(page.get_by_role("dialog")).to_contain_text(lesson.text)
            look(number)
            use(button(page, "Accept"))
            continue
        expect(page.locator("[data-ring]")).to_be_visible()
        look(number)
        if lesson.move is None:
            use(shown.locator("[data-next]"))
        # A move may take a few presses: a card, a way to use it, and a target.
        presses = 0
        while lesson.move and shown.count():
            assert (presses := presses + 1) <= 4, f"Lesson {number} does not end."
            answers = page.locator("[data-ways] [data-lit], [data-prompt] ~ [data-lit]")
            use((answers if answers.count() else lit(page)).first)
            page.wait_for_timeout(150)
    expect(guide(page)).to_have_count(0)


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("way", ["keyboard", "touch", "sideways"])
def test_a_tutorial_is_played_through_and_hands_over(visit, game, way):
    page = visit(settings=NEWCOMER, device=DEVICES[way])

    def tap(thing):
        # A card in a full hand is covered, but for its left edge.
        thing.tap(position={"x": 12, "y": 20})

    def press(thing):
        for _ in range(30):
            if thing.evaluate("(thing) => thing === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail("The keyboard cannot reach it.")

    def look(number):
        assert_fits(page)
        if number in (1, 3):
            assert_accessible(page)

    use = press if way == "keyboard" else tap
    use(learn(page, game))
    follow(page, game, use, look)
    expect(lit(page).first).to_be_visible()
    expect(button(page, "Hint")).to_be_visible()


def test_a_tutorial_can_be_left_skipped_and_resumed(visit):
    page = visit(settings=NEWCOMER)
    learn(page, "dark-trickery").click()
    button(page, "Next").click()
    page.get_by_role("link", name="Home").click()
    learn(page, "dark-trickery", "Resume the tutorial").click()
    expect(guide(page)).to_contain_text("2 of")
    expect(page.locator("[data-announcer]")).to_contain_text("Everyone plays one card.")

    button(page, "Skip the tutorial").click()
    expect(lit(page)).to_have_count(3)
    button(page, "Resume the tutorial").click()
    button(page, "Next").click()
    expect(lit(page)).to_have_count(1)

    button(page, "Skip the tutorial").click()
    button(page, "Ash 4").click()
    expect(button(page, "Hint")).to_be_visible()
    expect(guide(page)).to_have_count(0)


def test_at_a_desk_a_lesson_leaves_the_cards_in_sight(visit):
    page = visit(settings=NEWCOMER)
    learn(page, "dark-trickery").click()
    button(page, "Next").click()
    expect(guide(page)).to_contain_text("2 of")
    lesson = guide(page).bounding_box()
    assert lesson["y"] + lesson["height"] < min(card.bounding_box()["y"] for card in hand(page).all())
