"""How a sensible duellist plays: pray every spiral, spend every blessing, and fight where it pays."""

from typing import Final

from mypy_extensions import i64

from grimdeck.bots.move_picker import MovePicker
from grimdeck.bots.network import win_chance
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
            return win_chance(now / _LUCK)
        return win_chance(
            (now + _NEXT_COMBAT * (lead_after_combat(world.clone(), seat, values) - now)) / _LUCK
        )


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
    else:
        _weigh_answers(picker, look)
    return picker


def _weigh_combat(picker: MovePicker, look: Lookahead) -> None:
    duel, step = look.duel, look.duel.agenda[-1]
    if look.in_rollout and _ROLL_COMBAT < 0.5:
        weigh_combat(picker, duel, look.values)
    else:
        quick = MovePicker(True)
        weigh_combat(quick, duel, look.values)
        _check_close_calls(picker, look, quick, True)
    # A flash waits for the last moment: the rival's attack, a fight, or the end of the seat's own attacks.
    if picker.best == PASS or isinstance(step, Block) or look.is_near_the_end():
        best = picker.value
        for each in purchases(look, [action for action in duel.actions(look.seat) if is_a_call(action)]):
            picker.add(each.action, best + each.gain)
        if look.is_near_the_end() and isinstance(step, Block) and not look.in_rollout:
            for each in sacrifices(look, False):
                picker.add(each.action, best + each.gain)


def _weigh_muster(picker: MovePicker, look: Lookahead, step: Muster) -> None:
    duel = look.duel
    if step.may_guard() and look.in_rollout:
        weigh_guardians(picker, duel, look.own, look.values)
    elif step.may_guard():
        quick = MovePicker(True)
        weigh_guardians(quick, duel, look.own, look.values)
        _check_close_calls(picker, look, quick, False)
    else:
        picker.add(DONE, 0.0)
    if any(duel.rules.types[card] == HERO for card in look.own.hand):
        calls = [
            action
            for action in duel.actions(look.seat)
            if verb_of(action) == CALL and duel.rules.types[subject_of(action)] == HERO
        ]
        best = picker.value
        for each in purchases(look, calls):
            picker.add(each.action, best + each.gain - _REPLACING * float(len(look.own.rows[HERO])))


def _check_close_calls(picker: MovePicker, look: Lookahead, quick: MovePicker, combat: bool) -> None:
    """The moves whose quick ratings are close to the best are played out to the end of combat."""
    assert quick.entries is not None
    if len(quick.entries) == 1:
        picker.add(quick.best, 0.0)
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
            picker.add(
                action,
                gain
                - _DOUBT
                + _EAGER
                * float(i64(quick.best == PASS) - i64(action == PASS))
                * float(isinstance(look.duel.agenda[-1], Go)),
            )
    picker.add(quick.best, 0.0)
    for worth, action in quick.entries:
        if action not in close:
            picker.add(action, _UNCHECKED * (worth - quick.value) - 0.01)


def _weigh_answers(picker: MovePicker, look: Lookahead) -> None:
    """A card's own question, such as where to aim."""
    lasting = MovePicker(True)
    for action in look.affordable(answers(look.duel)):
        lasting.add(action, lead_without_combat(look.after(action), look.seat, look.values))
    close = lasting.shortlist(2.0)
    if look.in_rollout or len(close) == 1:
        picker.add(lasting.best, 0.0)
        return
    for action in close:
        picker.add(action, lead_after_combat(look.after(action), look.seat, look.values))


HEURISTIC: Final = DuelHeuristic()
