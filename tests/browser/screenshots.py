"""Remakes the manual's pictures: `python -m tests.browser.screenshots [NAME ...]`. Build the client first."""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import grimdeck
from grimdeck import lab
from grimdeck.match.registry import game_names
from tests.browser.chromium import BRISK, DESK, launch, open_profile
from tests.browser.deabolik_table import DEAL, HellTable
from tests.browser.devacurse_table import a_block_to_choose
from tests.browser.party import Party
from tests.browser.player import button, lit, play_now
from tests.browser.staged_table import StagedTable, must_follow_suit
from tests.outside import Site
from tests.server.harness import SEED, LiveServer, running_server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SETTLING_MS = 500
A_PUBLIC_SERVER = {"now": 0, "addresses": ["https://cards.example"], "public": True}


def worth_a_picture(view: dict[str, Any]) -> bool:
    gates = view["gates"].values()
    return (
        must_follow_suit(view)
        and len(view["trick"]) == 3
        and len(view["hands"][0]) >= 5
        and sum(gate["closed"] for gate in gates) == 1
        and not view["winning"]["shut"]
        and any(gate["tracker"] >= 5 for gate in gates)
    )


def bargaining_time(server: LiveServer) -> HellTable:
    """Seat 0's second turn in a game among easy bots, with an alliance on the table and Uniques in hand."""
    for attempt in range(200):
        match, moves = grimdeck.start("deabolik", players=5, seed=SEED), []
        while not match.over:
            seat, view = match.waiting_on()[0], match.view(0)
            if (
                view["year"] in (3, 4)
                and "offer 1" in match.legal_moves(0)
                and view["order"].index(0) >= 2
                and view["event"] != "elder-wisdom"
                and any(devil["leads"] for devil in view["devils"])
                and len(set(view["devils"][0]["hand"])) >= 6
                and any(move.startswith("cast") for move in match.legal_moves(0))
            ):
                table = HellTable(server, players=5)
                for move in moves:
                    table.play(*move)
                return table
            bot = "random" if len(moves) < 15 else "easy"
            moves.append((seat, grimdeck.suggest(match, seat, bot=bot, seed=attempt * 1000 + len(moves))))
            match.play(*moves[-1])
    raise AssertionError("No game came to that moment.")


def friends_arriving(server: LiveServer) -> Party:
    party = Party(server, "human", "human", "human", "bot:normal", seated=2, clock=120)
    party.players[1].post("/chat", {"text": "Corvin says that he is on his way."})
    return party


STAGINGS = {
    "waiting-room": friends_arriving,
    "dark-trickery": lambda server: StagedTable(server, worth_a_picture),
    "deabolik": bargaining_time,
    "devacurse": a_block_to_choose,
}


def at_a_table(name: str, server: LiveServer, browser: Browser, sockets: ExitStack) -> Page:
    table = STAGINGS[name](server)
    for friend in table.players[1:]:
        sockets.enter_context(friend.watch())
    page = new_page(server, browser, [table.seat])
    page.route("**/api/server", lambda route: route.fulfill(json=A_PUBLIC_SERVER))
    page.goto(table.path, wait_until="networkidle")
    page.locator("[data-lit], [aria-label$='QR code']").first.wait_for()
    if name == "devacurse":
        lit(page).first.hover()
        page.locator("[data-zoom]").wait_for()
    return page


def in_a_tutorial(page: Page) -> None:
    page.goto("/")
    button(page, "Learn to play").first.click()
    for thing in (button(page, "Next"), button(page, "Next"), button(page, "Ash 5")):
        thing.click()
    page.get_by_text("4 of").wait_for()
    page.mouse.move(0, 0)


def at_the_plain_table(page: Page) -> None:
    page.goto("/")
    play_now(page, "Oh Hell").click()
    for _ in range(3):
        lit(page).first.click()
        page.wait_for_timeout(SETTLING_MS)
    lit(page).first.wait_for()
    page.mouse.move(0, 0)


def in_a_report(page: Page) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lab.simulate("devacurse", field="starters", games=600, skill=[], out=folder)
        page.goto(Path(folder, "report.html").as_uri())


SCENES = {"tutorial": in_a_tutorial, "oh-hell": at_the_plain_table, "report": in_a_report}


def new_page(server: LiveServer, browser: Browser, seats: list[Any]) -> Page:
    kept = {"settings": BRISK | {"introduced": game_names()}, "seats": seats}
    return open_profile(browser, str(server.http.base_url), kept, **DESK, reduced_motion="reduce").new_page()


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(Site(folder / "site")).install_oh_hell()
        server = stack.enter_context(running_server(folder / "tables.db", new_position=DEAL.take))
        browser = launch(stack.enter_context(sync_playwright()))
        for name in sys.argv[1:] or [*STAGINGS, *SCENES]:
            if name in STAGINGS:
                page = at_a_table(name, server, browser, stack)
            else:
                SCENES[name](page := new_page(server, browser, []))
            page.wait_for_timeout(SETTLING_MS)
            page.screenshot(path=IMAGES / f"{name}.jpg", quality=82)
            print(IMAGES / f"{name}.jpg")


if __name__ == "__main__":
    main()
