"""A turn spiral, loop by loop, and the set-up before the first."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.clues import OPEN, Gathered, Moved
from grimdeck.engine.flow import Step, StepSequence
from grimdeck.games.devacurse.rules.abilities import beaten, settle
from grimdeck.games.devacurse.rules.combat import Combat
from grimdeck.games.devacurse.rules.constants import NONE, SOLDIER
from grimdeck.games.devacurse.rules.construction import Construction
from grimdeck.games.devacurse.rules.drawing import CutDown, FirstDraw, LaterDraw
from grimdeck.games.devacurse.rules.duel import DRAWING, HANDS, REFRESH, Duel


def set_up(duel: Duel) -> None:
    for side in duel.sides:
        side.deck = vec[i64](sorted(duel.rules.decks[side.seat]))
        side.universe = side.deck[:]
        duel.chance.shuffle(side.universe)
    begin(duel)


def begin(duel: Duel) -> None:
    """Both deck lists are public, so each player knows which cards the other has, though not where."""
    if duel.log is not None:
        duel.log.hint(EVERYONE, Gathered(0, [], len(duel.rules.cards)))
        for side in duel.sides:
            closed = [prayer for prayer in side.temple() if prayer.closed]
            hidden: list[int] = sorted([*side.universe, *side.hand, *[prayer.card for prayer in closed]])
            duel.log.hint(EVERYONE, Moved(OPEN, side.seat, hidden))
            for prayer in closed:
                duel.lay_closed(side, side.seat, prayer)
            duel.pass_unseen(side, side.seat, HANDS + side.seat, list(side.hand))
    duel.next(_SPIRAL)
    duel.advance()


class Spiral(Step[Duel]):
    """V2: a spiral opens as depleted cards become prompt. A poisoned one only loses the poison."""

    def run(self, duel: Duel) -> None:
        duel.loop = DRAWING
        for side in duel.sides:
            for row in side.rows:
                for piece in row:
                    piece.depleted, piece.poisoned = piece.poisoned, False
        duel.tell("spiral", duel.order, duel.spiral)
        duel.follow(_FIRST_SPIRAL if duel.spiral == 1 else _LATER_SPIRAL)
        settle(duel)


class Refresh(Step[Duel]):
    """H9: soldiers lose their damage, and all that lasts for a spiral ends."""

    def run(self, duel: Duel) -> None:
        duel.loop = REFRESH
        for side in duel.sides:
            for row in side.rows:
                for piece in row:
                    piece.power_boost = piece.health_boost = piece.granted = 0
                    piece.just_called = piece.used = False
                    if piece.row == SOLDIER:
                        piece.damage = 0
            side.guardian, side.deeds = NONE, 0
            for kind in range(len(side.blessings)):
                side.blessings[kind] = 0
        if len(beaten(duel)):
            # A card that only a boost kept alive falls now, and what it then does ends with this spiral too.
            duel.next(self)
            settle(duel)


class NextSpiral(Step[Duel]):
    """H9: order changes hands."""

    def run(self, duel: Duel) -> None:
        duel.spiral, duel.order = duel.spiral + 1, 1 - duel.order
        duel.next(_SPIRAL)


_SPIRAL: Final = Spiral()
_AFTER_DRAWING: Final = (CutDown(), Construction(), Combat(), Refresh(), NextSpiral())
_FIRST_SPIRAL: Final = StepSequence(FirstDraw(), *_AFTER_DRAWING)
_LATER_SPIRAL: Final = StepSequence(LaterDraw(), *_AFTER_DRAWING)
