"""The text table: where its move box has nothing to answer, and on a shared device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import BRISK
from tests.browser.player import button, lit, prompt
from tests.browser.staged_table import StagedTable, my_move, over

pytestmark = pytest.mark.slow

IN_WORDS = {**BRISK, "text": True}


def one_card_to_follow_with(view):
    """Early in a round, and not as its last seat, so that others are asked next."""
    return (
        my_move(view) and len(view["previews"]) == 1 and len(view["trick"]) < 3 and view["hand_sizes"][0] > 3
    )


def test_a_move_typed_too_late_does_not_hide_the_next_moves(visit, server):
    table = StagedTable(server, one_card_to_follow_with)
    (move,) = table.look()["legal_moves"]
    page = visit(table.path, seat=table.seat, settings=IN_WORDS | {"autoAnswer": True})
    expect(page.get_by_role("log")).to_contain_text(f"You played {move[5:].replace('-', ' ').title()}")
    box = page.get_by_label("Type a move")
    box.fill(move)
    box.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="Nothing is asked")).to_be_visible()

    button(page, "Settings").click()
    page.get_by_label("Make forced moves for me").uncheck()
    page.keyboard.press("Escape")
    while not (state := table.look())["legal_moves"]:
        (seat,) = state["waiting_on"]
        table.play(seat, table.players[seat].look()["legal_moves"][0])
    expect(lit(page)).to_have_count(len(state["legal_moves"]))
    expect(box).to_have_value("")
    expect(page.get_by_text("Nothing is asked")).to_have_count(0)


def test_the_keys_of_a_replay_work_in_words(visit, server):
    table = StagedTable(server, over, bot="random", track=3)
    page = visit(f"{table.path}/replay", settings=IN_WORDS)
    prompt(page).wait_for()
    for step in range(1, 4):
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("slider")).to_have_value(str(step))
    expect(page.get_by_label("Type a move")).to_have_count(0)


def test_a_replay_fetches_its_words_when_they_are_turned_on(visit, server):
    page = visit(f"{StagedTable(server, over, bot='random', track=3).path}/replay?step=2")
    button(page, "Read the table as text, and type moves").press("Enter")
    expect(page.get_by_role("main").get_by_role("heading", name="The gates")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_value("2")


def test_a_shared_device_has_each_seats_words_before_it_is_handed_over(visit, server):
    table = StagedTable(server, my_move, players=2)
    page = visit("/", seat={**table.seat, "shared": [player.token for player in table.players]})
    greetings = []
    page.on(
        "websocket", lambda socket: socket.on("framesent", lambda sent: greetings.append(json.loads(sent)))
    )
    page.goto(table.path)
    button(page, "I am Ada").wait_for()
    button(page, "Read the table as text, and type moves").press("Enter")
    expect(page.get_by_role("main").get_by_role("heading", name="The gates")).to_be_visible()

    button(page, "I am Ada").click()
    expect(lit(page)).to_have_count(len(table.look()["legal_moves"]))
    expect(page.get_by_role("heading", name="Hands")).to_be_visible()
    described = {greeting["token"] for greeting in greetings if greeting["description"]}
    assert described == {None, *(player.token for player in table.players)}
