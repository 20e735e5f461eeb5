"""What the lab measures in Devacurse."""

from collections import Counter
from collections.abc import Sequence

from grimdeck.engine.log import Json
from grimdeck.engine.measures import CardUse, Measure, Measures, Reading
from grimdeck.games.devacurse.rules.duel import Duel


class DuelMeasures(Measures[Duel]):
    of_game = (Measure("emptied", "flag", "A universe runs out"),)
    of_seat = (
        Measure("redrew", "flag", "A player who redraws"),
        Measure("calls", "count", "Cards called"),
        Measure("unveiled", "count", "Closed prayers called"),
        Measure("sacrificed", "count", "Prayers sacrificed"),
        Measure("declined", "count", "Second draws declined"),
        Measure("tokens", "count", "Tokens created"),
        Measure("countered", "count", "Own cards countered"),
    )
    reads_events = True
    round_name = "spiral"
    lead_unit = "life"
    lead_help = "The leader is the player with more life."
    card_verbs = ("drawn", "called")

    def round_of(self, state: Duel) -> int:
        return state.spiral

    def race(self, state: Duel) -> Sequence[float]:
        return [int(side.life) for side in state.sides]

    def read(self, state: Duel, events: Sequence[Json]) -> Reading:
        emptied = any(event["type"] == "end" and event["why"] == "universe" for event in events)
        first = next((event["seat"] for event in events if event["type"] == "construction"), 0)
        seats, cards = [], []
        for side in state.sides:
            own = [event for event in events if event.get("seat") == side.seat]
            times = Counter(event["type"] for event in own)
            reasons = Counter(event.get("why") for event in own)
            declined = sum((event["type"], event.get("why")) == ("pass", "draw") for event in own)
            plays = (times["call"], times["unveil"], reasons["sacrifice"])
            seats.append((times["redraw"] > 0, *plays, declined, reasons["token"], times["countered"]))
            drawn, called = _drawn(own), Counter(event["card"] for event in own if event["type"] == "call")
            for card, copies in Counter(state.rules.slugs(side.deck)).items():
                cards.append(CardUse(side.seat, card, copies, drawn[card], called[card]))
        return Reading((emptied,), seats, cards, (first, 1 - first))


def _drawn(events: Sequence[Json]) -> Counter[str]:
    """V3: a hand that was shuffled back does not count. A card that an effect took from the universe does."""
    drawn: Counter[str] = Counter()
    for event in events:
        if event["type"] == "redraw":
            drawn.clear()
        elif event["type"] in ("draw", "keep-one"):
            drawn.update(event["cards"])
        elif event["type"] == "find":
            drawn[event["card"]] += 1
    return drawn
