"""Attacks, blocks and guardians, each weighed by how the whole Combat loop would then end."""

from typing import Final

from grimdeck.bots.ballot import Ballot
from grimdeck.games.devacurse.bot.blows import best_attacker, best_block, hero_attack_worth
from grimdeck.games.devacurse.bot.board import Army, Board, Fighter
from grimdeck.games.devacurse.bot.forecast import declare, forecast, pass_go, resolve
from grimdeck.games.devacurse.bot.outlook import Outlook
from grimdeck.games.devacurse.rules.combat import may_attack
from grimdeck.games.devacurse.rules.moves import ATTACK, BLOCK, DONE, GUARD, HERO_ATTACK, PASS, move

_REFLEX: Final = 0.3  # A forecast is rough, so it must beat the reflex by this much.
_EAGERNESS: Final = 0.2  # An attack made now is surer than one that a forecast puts off.


def weigh_attacks(ballot: Ballot, outlook: Outlook) -> None:
    soldiers = outlook.own.battlefield()
    ready = [place for place, soldier in enumerate(soldiers) if may_attack(outlook.duel, soldier)]
    if not ready:
        ballot.enter(PASS, 0.0)
        return
    board = outlook.board()
    reflex = best_attacker(board.own, board.enemy)
    trial = board.clone()
    pass_go(trial)
    ballot.enter(PASS, forecast(trial) + _REFLEX * float(reflex is None))
    for place in ready:
        attacker = board.own.fighters[place]
        if attacker.power > 0 or attacker.price.attacking > 0.0:
            worth = _attack_worth(board, place) + _EAGERNESS
            ballot.enter(move(ATTACK, place), worth + _REFLEX * float(attacker is reflex))


def _attack_worth(board: Board, place: int) -> float:
    """Against the enemy's best answer."""
    trial = board.clone()
    attacker = trial.own.fighters[place]
    declare(trial, attacker)
    least = _after_block(trial, attacker, None)
    for blocker in trial.enemy.fighters:
        if blocker.can_block(attacker):
            least = min(least, _after_block(trial, attacker, blocker))
    return least


def weigh_blocks(ballot: Ballot, outlook: Outlook) -> None:
    board = outlook.board()
    attacker = board.fighter(board.attacker)
    assert attacker is not None
    reflex = best_block(board.enemy, board.own, attacker)[1]
    ballot.enter(PASS, _after_block(board, attacker, None) + _REFLEX * float(reflex is None))
    for place, blocker in enumerate(board.own.fighters):
        if blocker.can_block(attacker):
            worth = _after_block(board, attacker, blocker)
            ballot.enter(move(BLOCK, place), worth + _REFLEX * float(blocker is reflex))


def _after_block(board: Board, attacker: Fighter, blocker: Fighter | None) -> float:
    trial = board.clone()
    resolve(trial, _twin(board, trial, attacker), None if blocker is None else _twin(board, trial, blocker))
    return forecast(trial)


def _twin(board: Board, trial: Board, fighter: Fighter) -> Fighter:
    return trial.army(fighter.seat).fighters[board.army(fighter.seat).fighters.index(fighter)]


def weigh_hero_attack(ballot: Ballot, outlook: Outlook) -> None:
    board = outlook.board()
    hero = board.own.hero()
    assert hero is not None
    ballot.enter(PASS, 0.0)
    ballot.enter(HERO_ATTACK, hero_attack_worth(board.own, board.enemy, hero))


def weigh_guardians(ballot: Ballot, outlook: Outlook) -> None:
    ballot.enter(DONE, 0.0)
    if outlook.enemy.hero() is None or not _has_ready_hero(outlook.board().enemy):
        return
    for place, soldier in enumerate(outlook.own.battlefield()):
        if not soldier.depleted:
            trial = outlook.board().clone()
            trial.own.fighters[place].guarding = True
            ballot.enter(move(GUARD, place), outlook.gain_on(trial))


def _has_ready_hero(army: Army) -> bool:
    hero = army.hero()
    return hero is not None and hero.is_ready()
