"""What a person does and sees at the browser's table."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SMALLEST_TEXT = 12

_MISFITS = """(smallest) => {
  const root = document.documentElement;
  const found = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const element of document.querySelectorAll("header *, main *")) {
    const text = [...element.childNodes].find((node) => node.nodeType === 3 && node.data.trim());
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".unseen") || !(text || element.matches("button"))) continue;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      found.push(`off the screen: ${element.textContent}`);
    // A thumbnail of a card has its name in words beside it.
    const thumbnail = element.closest(".card")?.clientWidth < 36;
    if (text && !thumbnail && parseFloat(getComputedStyle(element).fontSize) < smallest)
      found.push(`tiny: ${element.textContent}`);
  }
  return found;
}"""


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def play_now(page: Page, game: str = "Dark Trickery") -> Locator:
    return page.get_by_role("article", name=game).get_by_role("button", name="Play now")


def lit(page: Page) -> Locator:
    """Everything that would answer the present question."""
    return page.locator("[data-lit]")


def hand(page: Page) -> Locator:
    return page.get_by_role("list", name="Your hand").get_by_role("button")


def prompt(page: Page) -> Locator:
    return page.locator("[data-prompt]")


def hint(page: Page) -> Locator:
    return page.locator("[data-hint]")


def picked(page: Page) -> Locator:
    """The bubble that shows a card before it is used."""
    return page.get_by_role("group", name="The picked card")


def title(card: str) -> str:
    return card.replace("-", " ").title()


def play_to_the_end(page: Page, use: Callable[[Locator], None] = Locator.click) -> None:
    ending = page.get_by_role("link", name="Watch the replay")
    while True:
        lit(page).or_(ending).first.wait_for()
        if ending.count():
            return
        use(lit(page).first)


def assert_accessible(page: Page) -> None:
    expect(page.locator("h1")).to_be_visible()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    assert [(found["id"], [node["html"] for node in found["nodes"]]) for found in violations] == []


def assert_fits(page: Page) -> None:
    page.evaluate("document.fonts.ready")
    misfits = page.evaluate(_MISFITS, SMALLEST_TEXT)
    assert not misfits, misfits
