"""How a sensible duellist plays: pray every spiral, spend every blessing, and fight where it pays."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.ballot import Ballot
from grimdeck.bots.network import chance_at
from grimdeck.engine.chance import Chance
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.games.devacurse.bot.calls import purchases
from grimdeck.games.devacurse.bot.card_values import values_for
from grimdeck.games.devacurse.bot.combat import weigh_guardians
from grimdeck.games.devacurse.bot.evaluation import lead
from grimdeck.games.devacurse.bot.hand import draw_or_pass, keep_or_redraw, least_missed_discard
from grimdeck.games.devacurse.bot.lookahead import Lookahead
from grimdeck.games.devacurse.bot.playout import lead_after_combat, lead_without_combat, weigh_combat
from grimdeck.games.devacurse.bot.praying import weigh_prayers
from grimdeck.games.devacurse.bot.sacrifices import sacrifices
from grimdeck.games.devacurse.bot.spending import weigh_spending
from grimdeck.games.devacurse.rules.abilities import Discard
from grimdeck.games.devacurse.rules.combat import Block, Flashes, Go, HeroGo
from grimdeck.games.devacurse.rules.constants import HERO
from grimdeck.games.devacurse.rules.construction import Calling, Muster, Pray
from grimdeck.games.devacurse.rules.drawing import CutDown, KeepOrRedraw, SecondDraw
from grimdeck.games.devacurse.rules.duel import OVER, Duel
from grimdeck.games.devacurse.rules.moves import CALL, DONE, PASS, subject_of, verb_of
from grimdeck.games.devacurse.trials import answers, is_a_call, makes_a_blessing

_CLOSE: Final = 6.0  # Moves that fall further short of the best than this are not searched.
_BENEFIT_OF_DOUBT: Final = 0.003
_LUCK: Final = 25.0  # The lead, in points, at which a player wins 85% of its games.
_NEXT_COMBAT: Final = 0.4  # Only a share of it counts, since the calls before it will change it.
_MARGIN: Final = 3.0
_GUARD_MARGIN: Final = 3.0
_MARGIN_AT_THE_END: Final = 8.0
_MAX_CHECKED: Final = 3.0
_DOUBT: Final = 0.3
_EAGER: Final = 0.2
_UNCHECKED: Final = 1.0
_REPLACING: Final = 2.0
_ROLL_COMBAT: Final = 0.0

# A simulation costs about the square of the soldiers in play, and so much more to draw, call and judge.
_WORK_IN_A_SEARCH: Final = 2400.0
_WORK_OF_OVERHEAD: Final = 30


class DuelHeuristic(Heuristic):
    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Duel)
        return _weighed(world, seat, Ballot(), False).best

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Duel)
        return _weighed(world, seat, Ballot(), True).best

    def candidates(self, world: State, seat: i64, chance: Chance) -> list[int]:
        assert isinstance(world, Duel)
        ballot = _weighed(world, seat, Ballot(True), False)
        best = ballot.best
        # A prayer pays off beyond the horizon, and a payment that was begun by hand is seen through.
        paying = any(world.sides[seat].blessings) and (makes_a_blessing(best) or is_a_call(best))
        if paying or isinstance(world.agenda[-1], Pray):
            return [best]
        return [best] + [action for action in ballot.shortlist(_CLOSE)[1:] if not makes_a_blessing(action)]

    def simulations(self, world: State) -> i64:
        assert isinstance(world, Duel)
        soldiers = len(world.sides[0].battlefield()) + len(world.sides[1].battlefield())
        return int(_WORK_IN_A_SEARCH) // (_WORK_OF_OVERHEAD + soldiers * soldiers)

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
        values = values_for(world.rules)
        now = lead(world, seat, values)
        if _NEXT_COMBAT == 0.0:
            return chance_at(now / _LUCK)
        return chance_at(
            (now + _NEXT_COMBAT * (lead_after_combat(world.clone(), seat, values) - now)) / _LUCK
        )


def _weighed(duel: Duel, seat: i64, ballot: Ballot, in_rollout: bool) -> Ballot:
    step, look = duel.agenda[-1], Lookahead(duel, seat, in_rollout)
    if isinstance(step, (Go, Block, Flashes, HeroGo)):
        _weigh_combat(ballot, look)
    elif isinstance(step, Calling):
        weigh_spending(ballot, look)
    elif isinstance(step, Muster):
        _weigh_muster(ballot, look, step)
    elif isinstance(step, Pray):
        weigh_prayers(ballot, duel, look.own, look.values)
    elif isinstance(step, SecondDraw):
        ballot.enter(draw_or_pass(duel, look.own), 0.0)
    elif isinstance(step, KeepOrRedraw):
        ballot.enter(keep_or_redraw(duel, look.own), 0.0)
    elif isinstance(step, (CutDown, Discard)):
        ballot.enter(least_missed_discard(duel, look.own, look.values), 0.0)
    else:
        _weigh_answers(ballot, look)
    return ballot


def _weigh_combat(ballot: Ballot, look: Lookahead) -> None:
    duel, step = look.duel, look.duel.agenda[-1]
    if look.in_rollout and _ROLL_COMBAT < 0.5:
        weigh_combat(ballot, duel, look.values)
    else:
        quick = Ballot(True)
        weigh_combat(quick, duel, look.values)
        _check_close_calls(ballot, look, quick, True)
    # A flash waits for the last moment: the rival's attack, a fight, or the end of the seat's own attacks.
    if ballot.best == PASS or isinstance(step, Block) or look.is_near_the_end():
        best = ballot.worth
        for each in purchases(look, [action for action in duel.actions(look.seat) if is_a_call(action)]):
            ballot.enter(each.action, best + each.gain)
        if look.is_near_the_end() and isinstance(step, Block) and not look.in_rollout:
            for each in sacrifices(look, False):
                ballot.enter(each.action, best + each.gain)


def _weigh_muster(ballot: Ballot, look: Lookahead, step: Muster) -> None:
    duel = look.duel
    if step.may_guard() and look.in_rollout:
        weigh_guardians(ballot, duel, look.own, look.values)
    elif step.may_guard():
        quick = Ballot(True)
        weigh_guardians(quick, duel, look.own, look.values)
        _check_close_calls(ballot, look, quick, False)
    else:
        ballot.enter(DONE, 0.0)
    if any(duel.rules.types[card] == HERO for card in look.own.hand):
        calls = [
            action
            for action in duel.actions(look.seat)
            if verb_of(action) == CALL and duel.rules.types[subject_of(action)] == HERO
        ]
        best = ballot.worth
        for each in purchases(look, calls):
            ballot.enter(each.action, best + each.gain - _REPLACING * float(len(look.own.rows[HERO])))


def _check_close_calls(ballot: Ballot, look: Lookahead, quick: Ballot, combat: bool) -> None:
    """The moves whose quick ratings are close to the best are played out to the end of combat."""
    assert quick.entries is not None
    if len(quick.entries) == 1:
        ballot.enter(quick.best, 0.0)
        return
    margin = _MARGIN_AT_THE_END if look.is_near_the_end() else (_MARGIN if combat else _GUARD_MARGIN)
    close = quick.shortlist(margin)[: int(_MAX_CHECKED)]
    if len(close) > 1:
        trial = look.after(quick.best)
        expected = lead_after_combat(trial, look.seat, look.values)
        if trial.loop == OVER and trial.winners() == [look.seat] and combat:
            close = [quick.best]
        for action in close[1:]:
            gain = lead_after_combat(look.after(action), look.seat, look.values) - expected
            ballot.enter(
                action,
                gain
                - _DOUBT
                + _EAGER
                * float(i64(quick.best == PASS) - i64(action == PASS))
                * float(isinstance(look.duel.agenda[-1], Go)),
            )
    ballot.enter(quick.best, 0.0)
    for worth, action in quick.entries:
        if action not in close:
            ballot.enter(action, _UNCHECKED * (worth - quick.worth) - 0.01)


def _weigh_answers(ballot: Ballot, look: Lookahead) -> None:
    """A card's own question, such as where to aim."""
    lasting = Ballot(True)
    for action in look.affordable(answers(look.duel)):
        lasting.enter(action, lead_without_combat(look.after(action), look.seat, look.values))
    close = lasting.shortlist(2.0)
    if look.in_rollout or len(close) == 1:
        ballot.enter(lasting.best, 0.0)
        return
    for action in close:
        ballot.enter(action, lead_after_combat(look.after(action), look.seat, look.values))


HEURISTIC: Final = DuelHeuristic()
