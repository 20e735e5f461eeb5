import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.player import assert_accessible, assert_fits, button, hand, prompt
from tests.browser.staged_table import StagedTable, over

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def finished(server):
    return StagedTable(server, over, players=6, bot="random", track=3)


def open_record(page, content: bytes):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a record").click()
    chooser.value.set_files({"name": "game.json", "mimeType": "application/json", "buffer": content})


def test_a_replay_steps_both_ways_through_anyones_eyes(visit, finished):
    page = visit(f"{finished.path}/replay")
    shown = page.get_by_role("list", name="Every hand").get_by_role("img")
    expect(shown).to_have_count(36)
    assert_accessible(page)
    button(page, "Step forward").click()
    expect(shown).to_have_count(35)
    page.keyboard.press("ArrowLeft")
    expect(shown).to_have_count(36)

    page.get_by_role("slider").fill("6")
    page.get_by_label("Seen by").select_option(label="Corvin")
    expect(hand(page)).to_have_count(5)
    expect(page).to_have_url(re.compile(r"view=2&step=6$"))
    page.reload()
    expect(hand(page)).to_have_count(5)

    page.get_by_label("Seen by").select_option(label="A spectator")
    expect(hand(page).or_(shown)).to_have_count(0)
    button(page, "Play").click()
    expect(prompt(page)).to_contain_text("together")
    expect(button(page, "Play")).to_be_visible()


def test_a_downloaded_record_opens_on_a_phone(visit, finished):
    page = visit(finished.path, seat=finished.seat)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()

    phone = visit(device=PHONE)
    open_record(phone, download.value.path().read_bytes())
    button(phone, "Step forward").tap()
    assert_fits(phone)
    phone.reload()
    button(phone, "To the end").tap()
    expect(prompt(phone)).to_have_text(finished.look()["prompt"])


def test_a_damaged_record_names_the_cause(visit, finished):
    record = finished.players[0].get("/record").json()
    page = visit(refused=422)
    open_record(page, json.dumps(record).encode()[:-20])
    expect(page.get_by_role("alert")).to_contain_text("game.json cannot be opened. It is not JSON")

    record["moves"][2][1] = "play ash-9"
    open_record(page, json.dumps(record).encode())
    expect(page.get_by_role("alert")).to_contain_text("ash-9")
