"""How a sensible Devil plays: collect a number, fight for the Years that it can win, and deal for Oaths."""

from typing import Any, Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.bots.network import chance_at
from grimdeck.engine.chance import Chance
from grimdeck.engine.flow import Step
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.games.deabolik.bot import hordes, spoils
from grimdeck.games.deabolik.bot.auction import weigh_bids
from grimdeck.games.deabolik.bot.bargaining import next_item, offer_or_done, reply
from grimdeck.games.deabolik.bot.effects import would_skip
from grimdeck.games.deabolik.bot.outlook import open_outlook, outlook_of
from grimdeck.games.deabolik.bot.spells import counter_or_pass, weigh_casts
from grimdeck.games.deabolik.bot.standing import forecast, margin_of
from grimdeck.games.deabolik.rules.casting import Window
from grimdeck.games.deabolik.rules.discard import DiscardDown
from grimdeck.games.deabolik.rules.hell import OVER, Hell
from grimdeck.games.deabolik.rules.hordes import LayHordes, Pick, PickForAnother
from grimdeck.games.deabolik.rules.loot import PickLoot
from grimdeck.games.deabolik.rules.moves import DONE, PAY, SKIP, named
from grimdeck.games.deabolik.rules.powers import ExtraEight, Jump
from grimdeck.games.deabolik.rules.reinforcements import Reinforce
from grimdeck.games.deabolik.rules.trading import Draft, Reply
from grimdeck.games.deabolik.rules.turn import Uniques
from grimdeck.games.deabolik.rules.uniques.artifacts import CrystalBall, StaffOfUndead, TomeOfPower
from grimdeck.games.deabolik.rules.uniques.events import AnswerTheCall
from grimdeck.games.deabolik.rules.uniques.rituals import Surrender
from grimdeck.games.deabolik.rules.year_events import Bid

# How well each Devil does, youngest first, and how much better for holding its sixth Oath.
_POWERS: Final = [0.0, 0.1, 0.3, 0.1, 0.3, 0.2]
_SIXTH_OATH: Final = 0.25

# Moves that fall further short of the best than this are not searched.
_CLOSE_IN_INFLUENCE: Final = 0.3
_CLOSE_IN_POINTS: Final = 1.5

# A simulation costs the turns left in the Year, and about as much as so many more to draw, finish and judge.
_TURNS_IN_A_SEARCH: Final = 800
_TURNS_OF_OVERHEAD: Final = 3
_BENEFIT_OF_DOUBT: Final = 0.003


class HellHeuristic(Heuristic):
    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Hell)
        action = habit(world, seat, chance)
        if action == DONE and isinstance(world.agenda[-1], Uniques):
            return offer_or_done(world, seat)
        return action

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        """Nobody opens an offer in a simulation: thinking one up costs more than a whole Year."""
        assert isinstance(world, Hell)
        return habit(world, seat, chance)

    def candidates(self, world: State, seat: i64, chance: Chance) -> list[int]:
        """None but the habit in a counter window, where time spent thinking would show who holds the card."""
        assert isinstance(world, Hell)
        step, ballot = world.agenda[-1], Ballot(recorded=True)
        if isinstance(step, Reinforce):
            return hordes.sensible_reinforcements(world, seat)
        _weigh(ballot, world, seat, step)
        if ballot.best < 0 or (isinstance(step, Uniques) and self.choose(world, seat, chance) != ballot.best):
            return [self.choose(world, seat, chance)]
        return ballot.shortlist(_CLOSE_IN_POINTS if isinstance(step, Uniques | Bid) else _CLOSE_IN_INFLUENCE)

    def simulations(self, world: State) -> i64:
        assert isinstance(world, Hell)
        turns: i64 = _TURNS_OF_OVERHEAD
        for figure in open_outlook(world, 0).figures:
            turns += figure.turns
        return _TURNS_IN_A_SEARCH // turns

    def benefit_of_doubt(self) -> float:
        return _BENEFIT_OF_DOUBT

    def far_enough(self, start: State, world: State) -> bool:
        """The next Year, so that this one's Dominance and loot are settled."""
        assert isinstance(start, Hell)
        assert isinstance(world, Hell)
        return world.year > start.year

    def evaluate(self, world: State, seat: i64) -> float:
        assert isinstance(world, Hell)
        if world.phase == OVER:
            return 1.0 if seat in world.winners() else 0.0
        return chance_at(margin_of(forecast(open_outlook(world, seat)), seat))


def habit(hell: Hell, seat: i64, chance: Chance) -> i64:
    """The answer to any question, short of opening an offer."""
    step, ballot = hell.agenda[-1], Ballot()
    _weigh(ballot, hell, seat, step)
    return ballot.best if ballot.best >= 0 else _answer(hell, seat, step, chance)


def _weigh(ballot: Ballot, hell: Hell, seat: i64, step: Step[Any]) -> None:
    """The questions whose close calls are worth a search. Any other leaves the ballot empty."""
    if isinstance(step, LayHordes):
        hordes.weigh_lays(ballot, hell, seat, step.subject)
    elif isinstance(step, Uniques):
        weigh_casts(ballot, hell, seat)
    elif isinstance(step, Pick):
        hordes.weigh_picks(ballot, hell, step)
    elif isinstance(step, ExtraEight):
        hordes.weigh_extra_eight(ballot, hell, seat)
    elif isinstance(step, Bid):
        weigh_bids(ballot, hell, seat)


def _answer(hell: Hell, seat: i64, step: Step[Any], chance: Chance) -> i64:
    devil = hell.devils[seat]
    if isinstance(step, Reinforce):
        return hordes.reinforcement(hell, seat, chance)
    if isinstance(step, Window):
        return counter_or_pass(hell, seat, step)
    if isinstance(step, PickLoot):
        return spoils.best_loot(hell, devil, hell.actions(seat))
    if isinstance(step, DiscardDown):
        return spoils.best_discard(hell, devil, hell.actions(seat))
    if isinstance(step, Draft):
        return next_item(hell, seat)
    if isinstance(step, Reply):
        return reply(hell, seat)
    if isinstance(step, Jump):
        return spoils.jump_or_pass(hell, devil)
    if isinstance(step, PickForAnother):
        return hordes.pick_for(hell, seat, step.subject)
    if isinstance(step, CrystalBall):
        return hordes.last_word(hell, seat)
    if isinstance(step, StaffOfUndead):
        return spoils.best_to_keep(hell, devil, hell.actions(seat))
    if isinstance(step, TomeOfPower):
        return spoils.pay_or_pass(hell, devil, step.subject)
    if isinstance(step, AnswerTheCall):
        return SKIP if would_skip(outlook_of(hell, seat), seat) else PAY
    if isinstance(step, Surrender):
        number = forecast(outlook_of(hell, seat)).me.number
        return spoils.best_surrender(hell, devil, number, hell.actions(seat))
    return _best_devil(hell, seat)


def _best_devil(hell: Hell, seat: i64) -> i64:
    """D6."""
    ballot = Ballot()
    for action in hell.actions(seat):
        dealt = float(hell.devils[seat].oaths_of(named(action)))
        ballot.enter(action, _POWERS[named(action)] + (-dealt if hell.rules.pledges else _SIXTH_OATH * dealt))
    return ballot.best


HEURISTIC: Final = HellHeuristic()
