"""`strong`'s duellist: it weighs more moves than `normal`, and looks a spiral further."""

from typing import Final, final

from mypy_extensions import i64

from grimdeck.engine.state import State
from grimdeck.games.devacurse.bot.heuristic import DuelHeuristic
from grimdeck.games.devacurse.rules.combat import Block, Go, HeroGo
from grimdeck.games.devacurse.rules.construction import Calling, Muster, Pray
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import DEPLETE, SACRIFICE_UNALIGNED, verb_of

_MOST_PLANS: Final = 20


@final
class Expert(DuelHeuristic):
    def plans(self, world: State, seat: i64) -> list[list[int]]:
        """Every real move, prayers too, since `strong` looks far enough to see them pay."""
        assert isinstance(world, Duel)
        step = world.agenda[-1]
        if any(world.sides[seat].blessings) or not isinstance(
            step, (Pray, Calling, Muster, Go, Block, HeroGo)
        ):
            return []
        actions = [
            action for action in world.actions(seat) if not DEPLETE <= verb_of(action) <= SACRIFICE_UNALIGNED
        ]
        return [[action] for action in actions] if len(actions) <= _MOST_PLANS else []

    def horizons(self) -> i64:
        return 2


EXPERT: Final = Expert()
