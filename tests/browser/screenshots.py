"""Remakes the README's picture: `python -m tests.browser.screenshots`. Build the client first."""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.chromium import BRISK, DESK, launch, open_profile
from tests.browser.staging import StagedTable, must_follow_suit
from tests.server.club import open_club

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "dark-trickery.jpg"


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


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_club(Path(folder) / "tables.db") as club,
        sync_playwright() as playwright,
    ):
        table = StagedTable(club, worth_a_picture)
        kept = {"settings": BRISK, "seats": [table.seat]}
        address = str(club.http.base_url)
        page = open_profile(launch(playwright), address, kept, **DESK, reduced_motion="reduce").new_page()
        page.goto(table.path, wait_until="networkidle")
        page.locator("[data-lit]").first.wait_for()
        page.screenshot(path=PICTURE, quality=86)
    print(PICTURE)


if __name__ == "__main__":
    main()
