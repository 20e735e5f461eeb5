"""The options of one game, in the form that play needs."""

from typing import final

from mypy_extensions import i64

from grimdeck.engine.log import Json
from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, UNIQUE_CARDS
from grimdeck.games.deabolik.rules.definition import heap_of_uniques
from grimdeck.games.deabolik.rules.heaps import NUMBERS, heap_of


@final
class Rules:
    def __init__(self, options: Json, version: int) -> None:
        without: list[str] = options["without"]
        self.options = options
        self.pledges: bool = options["scoring"] == "pledges"
        self.offers: i64 = options["offers"]
        self.max_bid: i64 = options["max_bid"]
        self.devils = [name for name, spelt in enumerate(DEVIL_NAMES) if spelt not in without]
        self.uniques = heap_of_uniques(
            [card for card in UNIQUE_CARDS if card.since <= version and card.name not in without]
        )
        even: bool = options["hordes"] == "even"
        # D2.
        self.hordes = heap_of([horde for horde in range(NUMBERS) for _ in range(8 if even else 6 + horde)])
