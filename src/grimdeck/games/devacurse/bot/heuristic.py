"""How a sensible duellist plays: pray every spiral, spend every blessing, and fight where it pays."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.bots.network import win_chance
from grimdeck.engine.chance import Chance
from grimdeck.engine.heuristic import Heuristic
from grimdeck.engine.state import State
from grimdeck.games.devacurse.bot.card_values import values_for
from grimdeck.games.devacurse.bot.combat import weigh_guardians
from grimdeck.games.devacurse.bot.evaluation import lead
from grimdeck.games.devacurse.bot.hand import draw_or_pass, keep_or_redraw, least_missed_discard
from grimdeck.games.devacurse.bot.lookahead import Lookahead
from grimdeck.games.devacurse.bot.playout import lead_after_combat, weigh_combat
from grimdeck.games.devacurse.bot.praying import weigh_prayers
from grimdeck.games.devacurse.bot.purchases import purchases, sacrifices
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

_MARGIN: Final = 5.0  # The second-best attack or block is played out, if its quick rating is so close.
_DOUBT: Final = 0.5  # A playout is rough, so it must beat the quick rating's choice by this much.
_EAGERNESS: Final = 0.4  # An attack made now is surer than one that a playout puts off.
_REPLACING_A_HERO: Final = 2.0  # The new one could wait in hand until the old one falls.

# A simulation costs about the square of the soldiers in play, and so much more to draw, call and judge.
_WORK_IN_A_SEARCH: Final = 2700
_WORK_OF_OVERHEAD: Final = 30


class DuelHeuristic(Heuristic):
    def choose(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Duel)
        return _weighed(world, seat, MovePicker(), False).best

    def rollout_action(self, world: State, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, Duel)
        return _weighed(world, seat, MovePicker(), True).best

    def candidates(self, world: State, seat: i64, chance: Chance) -> list[int]:
        assert isinstance(world, Duel)
        picker = _weighed(world, seat, MovePicker(True), False)
        best = picker.best
        # A prayer pays off beyond the horizon, and a payment that was begun by hand is seen through.
        paying = any(world.sides[seat].blessings) and (makes_a_blessing(best) or is_a_call(best))
        if paying or isinstance(world.agenda[-1], Pray):
            return [best]
        return [best] + [action for action in picker.shortlist(_CLOSE)[1:] if not makes_a_blessing(action)]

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
        values = values_for(world.rules)
        now = lead(world, seat, values)
        next_combat = lead_after_combat(world.clone(), seat, values) - now
        return win_chance((now + _NEXT_COMBAT * next_combat) / _LUCK)


def _weighed(duel: Duel, seat: i64, picker: MovePicker, in_rollout: bool) -> MovePicker:
    step, look = duel.agenda[-1], Lookahead(duel, seat, in_rollout)
    if isinstance(step, (Go, Block, Flashes, HeroGo)):
        _weigh_combat(picker, look)
    elif isinstance(step, Calling):
        weigh_spending(picker, look)
    elif isinstance(step, Muster):
        _weigh_muster(picker, look, step)
    elif isinstance(step, Pray):
        weigh_prayers(picker, duel, look.own, look.values)
    elif isinstance(step, SecondDraw):
        picker.add(draw_or_pass(duel, look.own), 0.0)
    elif isinstance(step, KeepOrRedraw):
        picker.add(keep_or_redraw(duel, look.own), 0.0)
    elif isinstance(step, (CutDown, Discard)):
        picker.add(least_missed_discard(duel, look.own, look.values), 0.0)
    else:  # A card's own question, such as where to aim.
        for each in purchases(look, answers(duel)):
            each.add_to(picker, each.gain)
    return picker


def _weigh_muster(picker: MovePicker, look: Lookahead, step: Muster) -> None:
    duel, types = look.duel, look.duel.rules.types
    picker.add(DONE, 0.0)
    if step.may_guard():
        weigh_guardians(picker, duel, look.own, look.values)
    if any(types[card] == HERO for card in look.own.hand):
        calls = [action for action in duel.actions(look.seat) if verb_of(action) == CALL]
        base = picker.value - _REPLACING_A_HERO * float(len(look.own.rows[HERO]))
        for each in purchases(look, [action for action in calls if types[subject_of(action)] == HERO]):
            each.add_to(picker, base + each.gain)


def _weigh_combat(picker: MovePicker, look: Lookahead) -> None:
    duel, step = look.duel, look.duel.agenda[-1]
    if look.in_rollout or not isinstance(step, (Go, Block)):
        weigh_combat(picker, duel, look.values)
    else:
        _weigh_by_playouts(picker, look)
    # A flash waits for the last moment: the enemy's attack, a fight, or the end of the seat's own attacks.
    if picker.best == PASS or isinstance(step, Block) or look.near_the_end:
        base, extras = (
            picker.value,
            purchases(look, [action for action in duel.actions(look.seat) if is_a_call(action)]),
        )
        if look.near_the_end and isinstance(step, Block) and not look.in_rollout:
            extras += sacrifices(look)
        for each in extras:
            each.add_to(picker, base + each.gain)


def _weigh_by_playouts(picker: MovePicker, look: Lookahead) -> None:
    """The two best attacks or blocks by quick rating are played out. The rest keep their ratings."""
    quick, seat = MovePicker(True), look.seat
    weigh_combat(quick, look.duel, look.values)
    picker.add(quick.best, 0.0)
    assert quick.entries is not None
    close = quick.shortlist(_MARGIN)[:2] if len(quick.entries) > 1 else [quick.best]
    if len(close) == 2:
        trial, second = look.after(quick.best), close[1]
        expected = lead_after_combat(trial, seat, look.values)
        if trial.winners() == [seat]:
            return  # Another way might win by more, but only if the enemy plays as expected.
        gain = lead_after_combat(look.after(second), seat, look.values) - expected - _DOUBT
        if isinstance(look.duel.agenda[-1], Go):
            gain += _EAGERNESS * float(i64(quick.best == PASS) - i64(second == PASS))
        picker.add(second, gain)
    for rating, action in quick.entries:
        if action not in close:
            picker.add(action, rating - quick.value)


HEURISTIC: Final = DuelHeuristic()
