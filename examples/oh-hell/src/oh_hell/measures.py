"""What the lab measures in Oh Hell, beyond who won."""

from collections.abc import Sequence

from grimdeck.authoring import Json, Measure, Measures, Reading
from oh_hell.state import Evening


class Bookkeeping(Measures[Evening]):
    of_seat = (Measure("bids_made", "count", "Bids made"),)
    reads_events = True

    def round_of(self, state: Evening) -> int:
        return state.round

    def race(self, state: Evening) -> Sequence[float]:
        return state.totals

    def read(self, state: Evening, events: Sequence[Json]) -> Reading:
        rounds = [event["made"] for event in events if event["type"] == "score"]
        return Reading(seats=[[sum(made)] for made in zip(*rounds, strict=True)])
