import os
from typing import NoReturn

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from grimdeck.engine.build import COMPILED
from grimdeck.server.routes.static_files import BUILT_CLIENT
from tests.browser.chromium import BRISK, DESK, launch, open_profile
from tests.browser.deabolik_table import DEAL
from tests.browser.player import AXE
from tests.server.harness import TIMEOUT, running_server


def cannot_run(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def seat_easy_bots(route):
    """Interpreted, a normal bot takes seconds over each move."""
    route.continue_(post_data=route.request.post_data.replace("bot:normal", "bot:easy"))


# Playwright keeps an event loop running in this thread, so it must not outlast these modules.
@pytest.fixture(scope="module")
def browser():
    if not (BUILT_CLIENT / "index.html").exists() or not AXE.exists():
        cannot_run("The web client is not built: run `npm ci` and `npm run build` in web/.")
    expect.set_options(timeout=TIMEOUT * 1000)
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error as error:
            cannot_run(f"Chromium cannot be started: {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("browser") / "tables.db", new_position=DEAL.take) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens a page in a new profile. The test fails if the page logs an error or asks another host."""
    address = str(server.http.base_url)
    profiles, faults = [], []

    def visit(path="/", *, seat=None, settings=BRISK, device=DESK, motion="reduce", refused=None):
        """`refused` is an HTTP status that the test provokes, which Chromium logs as an error."""
        kept = {"settings": settings, "seats": [seat] if seat else []}
        profiles.append(open_profile(browser, address, kept, **device, reduced_motion=motion))
        page = profiles[-1].new_page()

        def check_message(message):
            if message.type == "error" and f"status of {refused}" not in message.text:
                faults.append(message.text)

        def check_host(request):
            if not request.url.replace("ws:", "http:", 1).startswith(f"{address}/"):
                faults.append(f"A request went to {request.url}")

        page.on("console", check_message)
        page.on("pageerror", faults.append)
        page.on("request", check_host)
        page.on("websocket", check_host)
        if not COMPILED:
            page.route("**/api/tables", seat_easy_bots)
        page.goto(path)
        return page

    yield visit
    for profile in profiles:
        profile.close()
    assert not faults
