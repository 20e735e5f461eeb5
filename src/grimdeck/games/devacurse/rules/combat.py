"""H5 to H8: the Combat loop. A fight's steps have the attacker's and the defender's ids as their subject."""

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import bit, has
from grimdeck.engine.flow import Step, StepSequence
from grimdeck.engine.menu import Menu
from grimdeck.games.devacurse.rules import constants
from grimdeck.games.devacurse.rules.abilities import Ask, settle, trigger
from grimdeck.games.devacurse.rules.constants import MAX_DEEDS
from grimdeck.games.devacurse.rules.duel import COMBAT, Duel
from grimdeck.games.devacurse.rules.effects.triggers import WHEN_IT_ATTACKS
from grimdeck.games.devacurse.rules.moves import ATTACK, BLOCK, HERO_ATTACK, PASS, move, subject_of
from grimdeck.games.devacurse.rules.side import Piece, Side
from grimdeck.games.devacurse.rules.stats import has_skill, health_left, power_of, skills_of

_MOST_IDS: Final = 1 << 24


class Combat(Step[Duel]):
    def run(self, duel: Duel) -> None:
        duel.loop = COMBAT
        duel.tell("combat", duel.order)
        duel.follow(_STEPS_BY_ORDER[duel.order])


def may_attack(duel: Duel, piece: Piece) -> bool:
    """H4, H5 and H8: prompt, no guardian, and not called in this spiral unless it is swift."""
    side = duel.sides[piece.seat]
    if piece.depleted or side.guardian == piece.id or side.deeds >= MAX_DEEDS:
        return False
    return not piece.just_called or has_skill(duel, piece, constants.SWIFT)


def may_block(duel: Duel, blocker: Piece, attacker: Piece) -> bool:
    if blocker.depleted or duel.sides[blocker.seat].guardian == blocker.id:
        return False
    airborne = bit(constants.FLYING) | bit(constants.REACH)
    return not has_skill(duel, attacker, constants.FLYING) or skills_of(duel, blocker) & airborne != 0


def _attack(duel: Duel, attacker: Piece) -> None:
    attacker.depleted = True
    duel.sides[attacker.seat].deeds += 1
    duel.tell_of("attack", attacker)
    trigger(duel, attacker.seat, duel.card_of(attacker), bit(WHEN_IT_ATTACKS), attacker.id)


class Go(Ask):
    """H5: attack with a soldier, or pass. Its subject is 1 if the go before was passed."""

    rule: ClassVar[str] = "H5"

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        for place, soldier in enumerate(side.battlefield()):
            if may_attack(duel, soldier):
                menu.add(move(ATTACK, place))
        menu.add(PASS)

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        other = 1 - side.seat
        if action != PASS:
            attacker = side.battlefield()[subject_of(action)]
            duel.then(Block(other, attacker.id), Go(other))
            _attack(duel, attacker)
            return
        duel.tell("pass", side.seat, why="attack")
        if not self.subject:
            duel.next(_GO_AFTER_A_PASS[other])


_GO_AFTER_A_PASS: Final = vec[Go]([Go(0, 1), Go(1, 1)])


class Block(Ask):
    """H6: block with a prompt soldier, or take the attacker's power in life."""

    rule: ClassVar[str] = "H6"

    def is_due(self, duel: Duel) -> bool:
        return duel.piece(self.subject) is not None

    def attacker(self, duel: Duel) -> Piece:
        attacker = duel.piece(self.subject)
        assert attacker is not None
        return attacker

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        attacker = self.attacker(duel)
        for place, soldier in enumerate(side.battlefield()):
            if may_block(duel, soldier, attacker):
                menu.add(move(BLOCK, place))
        menu.add(PASS)

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        if action == PASS:
            hit_player(duel, self.attacker(duel))
            return
        blocker = side.battlefield()[subject_of(action)]
        blocker.depleted = not has_skill(duel, blocker, constants.STEADFAST)
        _start_fight(duel, self.attacker(duel), blocker)
        duel.tell_of("block", blocker)


class HeroGo(Ask):
    """H8: a hero that is ready may attack."""

    rule: ClassVar[str] = "H8"

    def is_due(self, duel: Duel) -> bool:
        hero = duel.sides[self.seat].hero()
        return hero is not None and may_attack(duel, hero)

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        menu.add(HERO_ATTACK)
        menu.add(PASS)

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        hero = side.hero()
        if action == PASS or hero is None:
            duel.tell("pass", side.seat, why="hero")
        else:
            duel.next(HeroStrikes(side.seat, hero.id))
            _attack(duel, hero)


_STEPS_BY_ORDER: Final = vec[StepSequence](
    [StepSequence(Go(seat), HeroGo(seat), HeroGo(1 - seat)) for seat in range(2)]
)


class HeroStrikes(Step[Duel]):
    """H8: it fights the guardian, prompt or not. With none, it takes life."""

    def run(self, duel: Duel) -> None:
        hero, guardian = duel.piece(self.subject), duel.piece(duel.sides[1 - self.seat].guardian)
        if hero is not None and guardian is not None:
            _start_fight(duel, hero, guardian)
            duel.tell_of("intercept", guardian)
        elif hero is not None:
            hit_player(duel, hero)


def hit_player(duel: Duel, attacker: Piece) -> None:
    power = power_of(duel, attacker)
    duel.tell_of("unblocked", attacker)
    duel.change_life(duel.sides[1 - attacker.seat], -power, "attack")
    if has_skill(duel, attacker, constants.DRAIN):
        duel.change_life(duel.sides[attacker.seat], power, "drain")
    settle(duel)


def _start_fight(duel: Duel, attacker: Piece, defender: Piece) -> None:
    pair = defender.id * _MOST_IDS + attacker.id
    duel.then(Flashes(attacker.seat), Flashes(defender.seat), Fight(attacker.seat, pair))


def fighters_in(pair: i64) -> tuple[i64, i64]:
    return pair % _MOST_IDS, pair // _MOST_IDS


def fighters_now(duel: Duel) -> tuple[i64, i64]:
    """The ids of the card that is attacking and of the one that it fights. Each is 0 while there is none."""
    for step in duel.agenda:
        if isinstance(step, (Block, HeroStrikes)):
            return step.subject, 0
        if isinstance(step, Fight):
            return fighters_in(step.subject)
    return 0, 0


class Flashes(Ask):
    """H7: each may call flashes before the blows fall."""

    rule: ClassVar[str] = "H7"

    def add_choices(self, menu: Menu, duel: Duel, side: Side) -> None:
        menu.add(PASS)

    def choose(self, duel: Duel, side: Side, action: i64) -> None:
        duel.tell("pass", side.seat, why="flash")


class Fight(Step[Duel]):
    """H7: it is settled whole before anyone is found to have lost."""

    def run(self, duel: Duel) -> None:
        attacker_id, defender_id = fighters_in(self.subject)
        attacker, defender = duel.piece(attacker_id), duel.piece(defender_id)
        if attacker is not None and defender is not None:
            exchange_blows(duel, attacker, defender)
            settle(duel)


def exchange_blows(duel: Duel, attacker: Piece, defender: Piece) -> None:
    """A card that falls to first-strike deals no damage."""
    attacker_first = has_skill(duel, attacker, constants.FIRST_STRIKE)
    defender_first = has_skill(duel, defender, constants.FIRST_STRIKE)
    first, second = (defender, attacker) if defender_first and not attacker_first else (attacker, defender)
    _blow(duel, first, second, first is attacker)
    if attacker_first == defender_first or health_left(duel, second) > 0:
        _blow(duel, second, first, second is attacker)


def _blow(duel: Duel, striker: Piece, struck: Piece, attacking: bool) -> None:
    power, skills = power_of(duel, striker), skills_of(duel, striker)
    beyond = power - health_left(duel, struck)
    duel.wound(struck, power)
    if attacking and has(skills, constants.PIERCE) and beyond > 0:
        duel.change_life(duel.sides[struck.seat], -beyond, "pierce")
    if has(skills, constants.DRAIN):
        duel.change_life(duel.sides[striker.seat], power, "drain")
    if has(skills, constants.POISON) and power > 0 and beyond < 0:
        duel.poison(struck)
