"""Attacks and blocks, each judged by itself: the reflexes with which a forecast plays both sides."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.bot.board import Army, Fighter
from grimdeck.games.devacurse.rules.constants import DRAIN, FIRST_STRIKE, FLYING, PIERCE, POISON, STEADFAST

_FORGONE: Final = 0.6  # How much of the damage that a blocker could have dealt is counted against a block.
_CAUTION: Final = 0.5  # How much of the block that an attacker could have made is counted against an attack.


def hit_worth(own: Army, enemy: Army, attacker: Fighter) -> float:
    worth = enemy.cost_of(attacker.power)
    return worth - own.cost_of(-attacker.power) if has(attacker.skills, DRAIN) else worth


def hit(own: Army, enemy: Army, attacker: Fighter) -> None:
    enemy.life -= attacker.power
    if has(attacker.skills, DRAIN):
        own.life += attacker.power


def fight_worth(own: Army, enemy: Army, attacker: Fighter, defender: Fighter) -> float:
    """To the attacker, whose army is `own`."""
    dealt, taken = _damage(attacker, defender), _damage(defender, attacker)
    worth = defender.loss_from(dealt, has(attacker.skills, POISON))
    worth -= attacker.loss_from(taken, has(defender.skills, POISON))
    if has(attacker.skills, PIERCE) and dealt > defender.left:
        worth += enemy.cost_of(dealt - defender.left)
    if has(attacker.skills, DRAIN):
        worth -= own.cost_of(-dealt)
    if has(defender.skills, DRAIN):
        worth += enemy.cost_of(-taken)
    return worth


def fight(own: Army, enemy: Army, attacker: Fighter, defender: Fighter) -> None:
    dealt, taken = _damage(attacker, defender), _damage(defender, attacker)
    if has(attacker.skills, PIERCE) and dealt > defender.left:
        enemy.life -= dealt - defender.left
    if has(attacker.skills, DRAIN):
        own.life += dealt
    if has(defender.skills, DRAIN):
        enemy.life += taken
    enemy.wound(defender, dealt, has(attacker.skills, POISON))
    own.wound(attacker, taken, has(defender.skills, POISON))


def _damage(striker: Fighter, struck: Fighter) -> i64:
    """S5."""
    if has(struck.skills & ~striker.skills, FIRST_STRIKE) and struck.power >= striker.left:
        return 0
    return striker.power


def best_block(own: Army, enemy: Army, attacker: Fighter) -> tuple[float, Fighter | None]:
    """The enemy's best answer to an attack, and what the attack is then worth."""
    least = hit_worth(own, enemy, attacker)
    best: Fighter | None = None
    for blocker in enemy.fighters:
        if blocker.can_block(attacker):
            worth = fight_worth(own, enemy, attacker, blocker)
            if blocker.is_ready() and not has(blocker.skills, STEADFAST):
                worth += _FORGONE * min(own.cost_of(blocker.power), 2.0 * float(blocker.power))
            if worth < least:
                least, best = worth, blocker
    return least, best


def best_attacker(own: Army, enemy: Army) -> Fighter | None:
    """None to pass."""
    storming, exposure = _can_storm(own, enemy), _exposure(own, enemy)
    most = 0.0
    best: Fighter | None = None
    for attacker in own.fighters:
        if attacker.is_ready() and not attacker.is_hero():
            if storming:
                worth = float(attacker.power)
            elif attacker.power > 0 or attacker.price.attacking > 0.0:
                worth = best_block(own, enemy, attacker)[0] + attacker.price.attacking
                if worth > most and exposure > 0.0:
                    worth -= exposure * _worth_at_home(own, enemy, attacker)
            else:
                continue
            if worth > most:
                most, best = worth, attacker
    return best


def hero_attack_worth(own: Army, enemy: Army, hero: Fighter) -> float:
    guardian = enemy.guardian()
    worth = hit_worth(own, enemy, hero) if guardian is None else fight_worth(own, enemy, hero, guardian)
    return worth + hero.price.attacking


def _can_storm(own: Army, enemy: Army) -> bool:
    """Whether attacking with everything wins, though each blocker stops the strongest that it can."""
    damage, strongest, blockers, stopped = i64(0), i64(0), i64(0), i64(0)
    for attacker in own.fighters:
        if attacker.is_ready() and (not attacker.is_hero() or enemy.guardian() is None):
            damage += attacker.power
            strongest = max(strongest, attacker.power)
    if damage < enemy.life:
        return False
    for blocker in enemy.fighters:
        blockers += i64(blocker.is_blocker())
    for power in range(strongest, 0, -1):
        for attacker in own.fighters:
            if stopped < blockers and attacker.power == power and _can_be_stopped(enemy, attacker):
                damage, stopped = damage - power, stopped + 1
    return damage >= enemy.life


def _can_be_stopped(enemy: Army, attacker: Fighter) -> bool:
    if attacker.is_hero() or not attacker.is_ready():
        return False
    return not has(attacker.skills, FLYING) or any(each.can_block(attacker) for each in enemy.fighters)


def _exposure(own: Army, enemy: Army) -> float:
    """How badly one more blocker is needed."""
    threats, blockers = i64(0), i64(0)
    for fighter in enemy.fighters:
        threats += i64(fighter.is_ready() and not fighter.is_hero())
    for fighter in own.fighters:
        blockers += i64(fighter.is_blocker())
    return _CAUTION * min(1.0, float(threats) / float(max(blockers, i64(1))))


def _worth_at_home(own: Army, enemy: Army, blocker: Fighter) -> float:
    most = 0.0
    for attacker in enemy.fighters:
        if attacker.is_ready() and not attacker.is_hero() and blocker.can_block(attacker):
            unblocked = hit_worth(enemy, own, attacker)
            most = max(most, unblocked - max(0.0, fight_worth(enemy, own, attacker, blocker)))
    return most
