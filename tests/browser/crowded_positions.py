"""The fullest moments of each game, which a small screen finds hardest."""

from grimdeck.games.deabolik.rules.cards import UNIQUE_NAMES
from tests.browser.deabolik_table import HellTable
from tests.browser.devacurse_table import CROWD, DuelTable
from tests.browser.staged_table import StagedTable, culling, my_move
from tests.server.harness import LiveServer

ARTIFACTS = "wand-of-might soul-stones staff-of-undead crystal-ball"
SPELLS = "bury quarrel forge thief-in-the-night vortex-of-magic"


def six_in_a_trick(server: LiveServer) -> StagedTable:
    def is_full(view: dict) -> bool:
        return my_move(view) and len(view["trick"]) >= 4 and view["cubes"] == 7

    return StagedTable(server, is_full, players=6, track=40)


def a_cull(server: LiveServer) -> StagedTable:
    return StagedTable(server, culling, players=2)


def six_devils(server: LiveServer, question: str, **changes: object) -> HellTable:
    """The browser's seat has a big hand, and the next has four Artifacts."""
    hands = [f"6 8 9 {SPELLS}", "6 8", "7 7", "9", "10", "8"]
    table = HellTable(server, *hands, **{"tables": ["tome-of-power", ARTIFACTS, "", "", "", ""], **changes})
    table.play_to(question)
    return table


def five_to_forge(server: LiveServer) -> HellTable:
    """No Artifact comes up as loot, so Forge has them all to choose from."""
    deck = [name for name in reversed(UNIQUE_NAMES) if name != "forge"]
    table = HellTable(server, "forge", "", "", "", "", "", unique_deck=deck)
    table.play_to("uniques")
    return table


def full_zones(server: LiveServer, question: str) -> DuelTable:
    inventions = ("belfry-arbalest prayer-mill " * 2, "dripping-clock prayer-mill " * 2)
    hands = (f"{CROWD['hands'][0]} gale-garuda dolmen-warden hurled-millstone gong-sentry", "ebb-away")
    return DuelTable(server, **CROWD | {"inventions": inventions, "hands": hands}).play_to(question)
