"""How a sensible duellist plays: pray every spiral, spend every blessing, and fight where it pays."""

from typing import Any, Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.bots.network import chance_at
from grimdeck.engine.chance import Chance
from grimdeck.engine.flow import Step
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.games.devacurse.bot import calling, combat, hand
from grimdeck.games.devacurse.bot.deeds import ability_worth
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.bot.praying import weigh_prayers
from grimdeck.games.devacurse.bot.standing import lead_of
from grimdeck.games.devacurse.rules.abilities import Aim
from grimdeck.games.devacurse.rules.combat import Block, Flashes, Go, HeroGo
from grimdeck.games.devacurse.rules.constants import NONE
from grimdeck.games.devacurse.rules.construction import Calling, Muster, Pray
from grimdeck.games.devacurse.rules.drawing import KeepOrRedraw, SecondDraw
from grimdeck.games.devacurse.rules.duel import COMBAT, OVER, Duel
from grimdeck.games.devacurse.rules.effects.activation import ability_in, source_in
from grimdeck.games.devacurse.rules.moves import (
    CALL,
    CALL_PRAYER,
    DEPLETE,
    DONE,
    PASS,
    SACRIFICE,
    TARGET,
    move,
    verb_of,
)

_CLOSE: Final = 6.0  # Moves that fall further short of the best than this are not searched.
_BENEFIT_OF_DOUBT: Final = 0.003
_LUCK: Final = 25.0  # The lead, in points, at which a player wins 85% of its games.

# A simulation costs about the square of the soldiers in play, and so much more to draw, call and judge.
_WORK_IN_A_SEARCH: Final = 2400
_WORK_OF_OVERHEAD: Final = 30

_BY_HAND: Final = (DEPLETE, SACRIFICE)
_SPENDING: Final = (DEPLETE, SACRIFICE, CALL, CALL_PRAYER)


class DuelHeuristic(Heuristic):
    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Duel)
        return _vote(Outlook(world, seat, False), False).best

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        """A card with no effect goes by its price. Combat is not hurried, since it is what search is for."""
        assert isinstance(world, Duel)
        return _vote(Outlook(world, seat, world.loop != COMBAT), False).best

    def candidates(self, world: State, seat: i64, chance: Chance) -> list[int]:
        assert isinstance(world, Duel)
        ballot = _vote(Outlook(world, seat, False), True)
        # A prayer pays off beyond the horizon, and a payment that was begun by hand is seen through.
        paying = any(world.sides[seat].blessings) and verb_of(ballot.best) in _SPENDING
        if paying or isinstance(world.agenda[-1], Pray):
            return [ballot.best]
        close = ballot.shortlist(_CLOSE)
        return [action for action in close if action == ballot.best or verb_of(action) not in _BY_HAND]

    def simulations(self, world: State) -> i64:
        assert isinstance(world, Duel)
        soldiers = len(world.sides[0].battlefield()) + len(world.sides[1].battlefield())
        return _WORK_IN_A_SEARCH // (_WORK_OF_OVERHEAD + soldiers * soldiers)

    def benefit_of_doubt(self) -> float:
        return _BENEFIT_OF_DOUBT

    def far_enough(self, start: State, world: State) -> bool:
        """The next spiral. Beyond it, the luck of the draw drowns a move's worth in `normal`'s few worlds."""
        assert isinstance(start, Duel)
        assert isinstance(world, Duel)
        return world.spiral > start.spiral

    def evaluate(self, world: State, seat: i64) -> float:
        assert isinstance(world, Duel)
        if world.loop == OVER:
            return world.scores()[seat]
        return chance_at(lead_of(world, seat) / _LUCK)


def _vote(outlook: Outlook, recorded: bool) -> Ballot:
    ballot, step = Ballot(recorded), outlook.duel.agenda[-1]
    if isinstance(step, (Go, Block, Flashes, HeroGo)):
        _weigh_combat(ballot, outlook, step)
    elif isinstance(step, Calling):
        calling.weigh_calls(ballot, outlook)
    elif isinstance(step, Muster):
        _weigh_muster(ballot, outlook, step)
    elif isinstance(step, Pray):
        weigh_prayers(ballot, outlook)
    elif isinstance(step, SecondDraw):
        ballot.enter(hand.draw_or_pass(outlook), 0.0)
    elif isinstance(step, KeepOrRedraw):
        ballot.enter(hand.keep_or_redraw(outlook), 0.0)
    elif isinstance(step, Aim):
        ability, source = ability_in(outlook.duel.rules, step.subject), source_in(step.subject)
        for target in step.targets(outlook.duel):
            ballot.enter(move(TARGET, 0, target), ability_worth(outlook, ability, source, target))
    else:
        hand.weigh_discards(ballot, outlook)
    return ballot


def _weigh_muster(ballot: Ballot, outlook: Outlook, step: Muster) -> None:
    if step.may_guard():
        combat.weigh_guardians(ballot, outlook)
    else:
        ballot.enter(DONE, 0.0)
    if step.may_call_hero():
        calling.weigh_heroes(ballot, outlook)


def _weigh_combat(ballot: Ballot, outlook: Outlook, step: Step[Any]) -> None:
    if isinstance(step, Go):
        combat.weigh_attacks(ballot, outlook)
    elif isinstance(step, Block):
        combat.weigh_blocks(ballot, outlook)
    elif isinstance(step, HeroGo):
        combat.weigh_hero_attack(ballot, outlook)
    else:
        ballot.enter(PASS, 0.0)
    flashes = Ballot()
    calling.weigh_flashes(flashes, outlook, isinstance(step, Flashes))
    if flashes.best != NONE:
        ballot.enter(flashes.best, ballot.worth + flashes.worth)


HEURISTIC: Final = DuelHeuristic()
