"""A table of Devacurse, whose other seat is played from outside the browser."""

from typing import Any

from playwright.sync_api import Locator, Page

from tests.browser.deabolik_table import DEAL
from tests.games.devacurse.table import position
from tests.server.harness import Client, LiveServer, eventually

State = dict[str, Any]

UNIVERSE = ["cairn-beetle", "furrow-boar", "eaves-sparrow", "rivet-hound", "kite-monk", "cloud-yak"] * 3

CROWD = {
    "hands": ("spat-spark slag-salamander caldera-bull cremation-rite varkesh-the-unquenched", "ebb-away"),
    "fields": (
        "saffron-tiger torch-novice pyre-moth coal-walker censer-swinger vigil-firebird wick-imp kiln-jackal",
        "reed-adder font-leech ghat-otter monsoon-heron veil-jellyfish undertow-naga lotus-frog ferry-widow",
    ),
    "temples": (
        "wick-imp kiln-jackal banked-ember? last-candle? pyre-moth gong-sentry " * 2,
        "ghat-otter reed-adder drowned-choir? brackish-cup? font-leech quarry-ram " * 2,
    ),
    "heroes": ("ishka-brandbearer", "nilaya-of-the-wells"),
    "inventions": ("belfry-arbalest prayer-mill", "dripping-clock"),
    "cenotaphs": ("torch-novice rain-of-lamps", "pearl-mendicant"),
}


def card(page: Page, zone: str, name: str) -> Locator:
    return page.get_by_role("list", name=zone).get_by_role("button", name=name).first


class DuelTable:
    """The browser is given seat 0, which has order. `zones` are those of a start position of our cards."""

    def __init__(self, server: LiveServer, options: dict[str, Any] | None = None, **zones: Any) -> None:
        DEAL.position = position(**zones) | {"spiral": 7, "universes": [UNIVERSE] * 2} if zones else None
        body = {"game": "devacurse", "seats": ["human", "human"], "options": options}
        answer = server.http.post("/api/tables", json=body)
        assert answer.is_success, answer.text
        spectator = Client(server.http, answer.json()["id"])
        self.players = [spectator.sit(0, "Ada"), spectator.sit(1, "Belladonna")]
        self.path = f"/tables/{spectator.table}"
        self.seat = {"table": spectator.table, "game": "devacurse", "seat": 0, "token": self.players[0].token}

    def look(self, seat: int = 0) -> State:
        return self.players[seat].get("?since=100000").json()

    def side(self, seat: int = 0) -> State:
        return self.look()["view"]["sides"][seat]

    def play(self, seat: int, *moves: str) -> None:
        self.players[seat].say(*moves)

    def is_asked(self, kind: str, seat: int = 0) -> bool:
        state = self.look()
        return state["view"]["question"]["kind"] == kind and seat in state["waiting_on"]

    def await_question(self, kind: str, seat: int = 0) -> None:
        eventually(lambda: self.is_asked(kind, seat))

    def play_to(self, kind: str, seat: int = 0) -> "DuelTable":
        """Both do as little as they can, up to such a question."""
        while not self.is_asked(kind, seat):
            asked = self.look()["waiting_on"][0]
            self.play(asked, self.look(asked)["legal_moves"][-1])
        return self


def a_block_to_choose(server: LiveServer) -> DuelTable:
    """The manual's picture: a duel in full swing, with the browser's seat under attack."""
    table = DuelTable(
        server,
        hands=("spat-spark gale-garuda caldera-bull pyre-moth hurled-millstone gong-sentry", "ebb-away " * 3),
        fields=(
            "saffron-tiger slag-salamander vigil-firebird dolmen-warden",
            "undertow-naga reed-adder monsoon-heron shrine-back-turtle veil-jellyfish",
        ),
        temples=(
            "wick-imp kiln-jackal banked-ember? seed-priest last-candle? coal-walker quarry-ram",
            "ghat-otter drowned-choir? font-leech chime-thief brackish-cup? lotus-frog",
        ),
        heroes=("ishka-brandbearer", "nilaya-of-the-wells"),
        inventions=("belfry-arbalest", "dripping-clock"),
        cenotaphs=("torch-novice rain-of-lamps", "pearl-mendicant"),
        life=(14, 12),
    )
    table.play_to("calling").play(0, "call pyre-moth")
    table.play_to("muster", 1).play(1, "guard 3")
    table.play_to("go").play(0, "attack 2")
    table.play_to("go", 1).play(1, "attack 1")
    return table.play_to("block")
