"""Whether a small screen shows what a player needs, and leaves room for a finger."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tests.browser.chromium import PHONE

SMALLEST_TARGET = 24
UPRIGHT = [(320, 568), (360, 560), (390, 720), (768, 1024)]
SIDEWAYS = [(568, 320), (667, 375), (844, 340), (720, 560), (900, 560), (1280, 560), (1440, 900)]

_FAULTS = """(smallest) => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const called = (one) => one.getAttribute("aria-label") ?? one.textContent.trim();
  const root = document.documentElement;
  const found = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["the page scrolls"] : [];

  for (const needed of all("[data-prompt], [data-progress], [aria-label='Your hand'], [data-ways]")) {
    const { left, top, right, bottom } = needed.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
      found.push(`out of view: ${called(needed)}`);
  }
  const [progress] = all("[data-progress]");
  const room = progress.parentElement.getBoundingClientRect();
  if (progress.getBoundingClientRect().left + progress.scrollWidth > room.right + 1)
    found.push(`cut off: ${called(progress)}`);

  // A target is as large as the circle in which a tap reaches it, whatever lies over it or pads it.
  const reach = smallest / 2 - 0.75;
  const takesAFinger = (target, x, y) =>
    [[0, 0], [reach, 0], [-reach, 0], [0, reach], [0, -reach]].every(([right, down]) =>
      target.contains(document.elementFromPoint(x + right, y + down)));
  function hasRoom(target) {
    const { left, top, width, height } = target.getBoundingClientRect();
    for (const share of [0.5, 0.35, 0.65])
      for (let x = Math.min(width / 2, reach - 2); x <= width; x += 0.5)
        if (takesAFinger(target, left + x, top + height * share)) return true;
    return false;
  }
  const front = all("dialog[open]").at(-1) ?? all("[data-ways]")[0] ?? document;
  for (const target of all("button:not(.other-way), a, select, input", front)) {
    if (!target.checkVisibility() || hasRoom(target)) continue;
    target.scrollIntoView({ block: "center", inline: "center" });
    if (!hasRoom(target)) found.push(`hard to tap: ${called(target)}`);
  }
  return found;
}"""


def phone(width: int, height: int) -> dict[str, object]:
    return PHONE | {"viewport": {"width": width, "height": height}}


def assert_usable(page: Page) -> None:
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(_FAULTS, SMALLEST_TARGET)
    assert not faults, f"At {page.viewport_size}: {faults}"


def at_every_size(page: Page) -> Iterator[tuple[int, int]]:
    for width, height in UPRIGHT + SIDEWAYS:
        page.set_viewport_size({"width": width, "height": height})
        # A zone measures itself in one frame, and lays its cards out in the next.
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        yield width, height
