"""By touch, a card or a target is shown by a first tap and used only by a second."""

import random

import pytest
from playwright.sync_api import expect

from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from tests.browser.chromium import PHONE
from tests.browser.crowded_positions import ARTIFACTS, a_cull, five_to_forge
from tests.browser.deabolik_table import HellTable, spot
from tests.browser.devacurse_table import CROWD, DuelTable, card
from tests.browser.player import button, lit, picked
from tests.browser.sizes import phone
from tests.browser.staged_table import StagedTable, moving_a_cube
from tests.browser.touch_player import TouchPlayer
from tests.games.devacurse.table import card as made_up

pytestmark = pytest.mark.slow


@pytest.fixture
def sit(visit):
    return lambda table, device=PHONE: TouchPlayer(visit(table.path, seat=table.seat, device=device))


def test_forge_names_its_artifacts_and_shows_one_before_it_is_cast(server, sit):
    finger = sit(five_to_forge(server), phone(320, 568))
    page = finger.page
    finger.look_at(spot(page, "hand-forge"))
    for name in ("Crystal Ball", "Soul Stones", "Staff of Undead", "Tome of Power", "Wand of Might"):
        expect(page.locator("b").get_by_text(name)).to_be_in_viewport(ratio=0.99)

    finger.look_at(spot(page, "target-soul-stones"))
    finger.look_at(spot(page, "target-wand-of-might"))
    expect(picked(page)).to_contain_text("Wand of Might. Artifact. Counts as a 9")
    button(page, "Put it back").tap()
    finger.use(spot(page, "target-wand-of-might"), "cast forge wand-of-might")


@pytest.mark.parametrize(
    ("spell", "targets", "move"),
    [
        ("thief-in-the-night", ["target-soul-stones"], "cast thief-in-the-night soul-stones"),
        ("vortex-of-magic", ["target-crystal-ball"], "cast vortex-of-magic crystal-ball"),
        ("bury", ["table-1-horde-8"], "cast bury 1 horde-8"),
        ("quarrel", ["devil-1-belial", "devil-2-mammon"], "cast quarrel 1 2"),
    ],
)
def test_a_target_of_a_unique_takes_two_taps(server, sit, spell, targets, move):
    table = HellTable(server, spell, "8", "9", tables=["", ARTIFACTS, ""], order=[1, 0, 2])
    table.play_to("uniques")
    finger = sit(table)
    for name in (f"hand-{spell}", *targets[:-1]):
        finger.look_at(spot(finger.page, name))
    finger.use(spot(finger.page, targets[-1]), move)


def test_a_gate_and_a_card_to_cull_take_two_taps(server, sit):
    for table in (StagedTable(server, moving_a_cube, players=2, track=5), a_cull(server)):
        finger = sit(table)
        finger.use(lit(finger.page).first, table.look()["legal_moves"][0])


def test_a_target_in_play_takes_two_taps(server, sit):
    finger = sit(DuelTable(server, **CROWD).play_to("calling"))
    finger.look_at(card(finger.page, "Your hand", "Cremation Rite"))
    finger.use(card(finger.page, "Belladonna's arena", "Nilaya"), "call cremation-rite enemy hero")


def test_a_card_in_the_cenotaph_takes_two_taps(server, sit):
    digger = made_up("Digger", "When called, recover a soldier from your cenotaph.", cost="1")
    zones = {"hands": "digger", "temples": "font-leech", "cenotaphs": "ghat-otter reed-adder"}
    finger = sit(DuelTable(server, {"cards": [*WORKSHOP.our_rows(), digger]}, **zones).play_to("calling"))
    finger.look_at(card(finger.page, "Your hand", "Digger"))
    otter = finger.page.get_by_role("dialog").get_by_role("button", name="Ghat Otter")
    finger.use(otter, "call digger cenotaph ghat-otter")


@pytest.mark.parametrize(
    ("game", "bots", "options", "size"),
    [
        ("dark-trickery", 2, {"track": 5}, (568, 320)),
        ("deabolik", 2, {}, (320, 568)),
        ("devacurse", 1, {"life": 4}, (844, 340)),
    ],
)
def test_no_first_tap_sends_a_move_in_a_whole_game(visit, server, game, bots, options, size):
    player = server.open_table("human", *["bot:easy"] * bots, game=game, **options).sit(0)
    seat = {"table": player.table, "game": game, "token": player.token}
    finger = TouchPlayer(visit(f"/tables/{player.table}", seat=seat, device=phone(*size)))
    assert finger.play_to_the_end(random.Random(1)) >= 3
