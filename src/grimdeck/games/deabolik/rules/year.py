"""A Year, phase by phase, and the phases that ask nobody."""

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.clues import Holds
from grimdeck.engine.flow import Step
from grimdeck.games.deabolik.rules.cards import names_in, oath_cards
from grimdeck.games.deabolik.rules.constants import ACTION, NONE, OVER
from grimdeck.games.deabolik.rules.discard import DiscardPhase
from grimdeck.games.deabolik.rules.dominance import Dominance, TurnOrder
from grimdeck.games.deabolik.rules.heaps import HORDES, one, total
from grimdeck.games.deabolik.rules.hell import NO_MARKS, Hell
from grimdeck.games.deabolik.rules.loot import LootPhase
from grimdeck.games.deabolik.rules.reinforcements import ReinforcementsPhase
from grimdeck.games.deabolik.rules.scoring import (
    overlord_among,
    overlord_decided_by,
    overlord_prize,
    winners_among,
)
from grimdeck.games.deabolik.rules.turn import DevilTurn
from grimdeck.games.deabolik.rules.uniques.artifacts import CRYSTAL_BALL
from grimdeck.games.deabolik.rules.year_events import NO_EVENT, YEAR_EVENTS


class Year(Step[Hell]):
    """Its subject is the Year's number."""

    def run(self, hell: Hell) -> None:
        hell.year, hell.round, hell.phase = self.subject, 0, ACTION
        hell.event, hell.marks, hell.bid, hell.bidder = NO_EVENT, NO_MARKS, 0, NONE
        for devil in hell.devils:
            devil.start_year()
        hell.tell("year", amount=hell.year)
        if not hell.years_left():
            hell.then(ActionPhase(), ReinforcementsPhase(), Dominance(), Crown())
            return
        hell.then(
            RevealYearEvent(),
            LayOutLoot(),
            ActionPhase(),
            ReinforcementsPhase(),
            Summon(),
            Dominance(),
            TurnOrder(),
            LootPhase(),
            DiscardPhase(),
            Year(0, hell.year + 1),
        )


class RevealYearEvent(Step[Hell]):
    """D7."""

    def run(self, hell: Hell) -> None:
        hell.event, hell.foreseen = YEAR_EVENTS[hell.event_deck.pop()], 0
        if log := hell.event_log():
            log.tell(EVERYONE, {"type": "year-event", "event": hell.event.name})
        CRYSTAL_BALL.show_next_event(hell)
        hell.event.begin(hell)


class LayOutLoot(Step[Hell]):
    """D8: Souls, and Uniques for each player. Hordes make up the number."""

    def run(self, hell: Hell) -> None:
        hell.loot_soul = hell.rules.loot_souls > 0
        for _ in range(hell.rules.loot * hell.players):
            card = i64(NONE) if hell.event.loot_is_hordes else hell.turn_up_unique()
            if card == NONE:
                card = hell.turn_up_horde()
            if card != NONE:
                hell.loot += one(card)
        if log := hell.event_log():
            log.tell(EVERYONE, {"type": "loot-laid", "cards": names_in(hell.loot)})


class ActionPhase(Step[Hell]):
    """D9 and D10: each round has a refilled market, and a turn for every Devil."""

    def run(self, hell: Hell) -> None:
        turns = [DevilTurn(seat) for seat in hell.order]
        for _ in range(hell.rules.action_rounds):
            hell.then(Refill(), *turns)


class Refill(Step[Hell]):
    """D9."""

    def run(self, hell: Hell) -> None:
        hell.round += 1
        _fill_market(hell, len(hell.horde_deck))
        hell.tell("round", amount=hell.round)
        if not hell.horde_deck:  # The shuffle has its own event, which comes after the round's.
            _fill_market(hell, total(hell.discards & HORDES))


def _fill_market(hell: Hell, most_drawn: i64) -> None:
    missing = hell.rules.available * hell.players - total(hell.available)
    for _ in range(min(most_drawn, missing + hell.rules.upcoming - len(hell.upcoming))):
        hell.upcoming.append(hell.turn_up_horde())
    for _ in range(min(missing, i64(len(hell.upcoming)))):
        hell.available += one(hell.upcoming.pop(0))


class Summon(Step[Hell]):
    """D26: a Devil that added no Horde gains Souls."""

    def run(self, hell: Hell) -> None:
        for devil in hell.in_order():
            if not devil.reinforced:
                hell.gain_souls(devil, hell.rules.value_of(hell.event.summon), "summon")


class Crown(Step[Hell]):
    """D34 and D35. Then every Oath is shown."""

    def run(self, hell: Hell) -> None:
        overlord, prize = overlord_among(hell.devils), overlord_prize(hell.devils, hell.rules)
        overlord.influence += prize
        claim = overlord_decided_by(hell.devils, overlord, hell.rules)
        hell.tell("overlord", overlord.seat, amount=prize, why=claim)
        hell.phase = OVER
        if hell.log is not None:
            for devil in hell.devils:
                hell.log.hint(EVERYONE, Holds(devil.seat, oath_cards(devil)))
        if log := hell.event_log():
            scores = [int(score) for score in hell.scores()]
            _, decided_by = winners_among(hell.devils, overlord, hell.rules)
            result = {"scores": scores, "winners": hell.winners(), "decided_by": decided_by}
            log.tell(EVERYONE, {"type": "end", **result})
