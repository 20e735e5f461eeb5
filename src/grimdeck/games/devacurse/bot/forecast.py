"""The rest of a spiral's combat, played out on a sketch by reflex and without flashes."""

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.bot.blows import best_attacker, best_block, fight, hero_attack_worth, hit
from grimdeck.games.devacurse.bot.board import Board, Fighter
from grimdeck.games.devacurse.rules.constants import NONE, STEADFAST


def forecast(board: Board) -> float:
    """The lead of the board's own army when combat is over. It uses the board up."""
    if board.attacker != NONE:
        _finish_attack(board)
    while board.go != NONE and not board.is_over():
        attacker = best_attacker(board.army(board.go), board.army(1 - board.go))
        if attacker is None:
            pass_go(board)
        else:
            declare(board, attacker)
            _meet(board, attacker)
    for seat in (board.first_hero, 1 - board.first_hero):
        own = board.army(seat)
        hero = own.hero()
        if hero is None or not hero.is_ready() or board.is_over():
            continue
        if hero_attack_worth(own, board.army(1 - seat), hero) > 0.0:
            own.gains += hero.price.attacking
            _meet(board, hero)
    return board.lead()


def pass_go(board: Board) -> None:
    if board.passed:
        board.go = NONE
    else:
        board.go, board.passed = 1 - board.go, True


def declare(board: Board, attacker: Fighter) -> None:
    attacker.prompt = False
    board.army(attacker.seat).gains += attacker.price.attacking
    board.go, board.passed = 1 - attacker.seat, False


def resolve(board: Board, attacker: Fighter, defender: Fighter | None) -> None:
    own, enemy = board.army(attacker.seat), board.army(1 - attacker.seat)
    board.attacker = board.defender = NONE
    if defender is None:
        hit(own, enemy, attacker)
        return
    if not defender.guarding and not has(defender.skills, STEADFAST):
        defender.prompt = False
    fight(own, enemy, attacker, defender)


def _meet(board: Board, attacker: Fighter) -> None:
    own, enemy = board.army(attacker.seat), board.army(1 - attacker.seat)
    resolve(board, attacker, enemy.guardian() if attacker.is_hero() else best_block(own, enemy, attacker)[1])


def _finish_attack(board: Board) -> None:
    attacker, defender = board.fighter(board.attacker), board.fighter(board.defender)
    if attacker is None or board.is_over():
        return
    if board.defender == NONE:
        _meet(board, attacker)
    elif defender is not None:
        resolve(board, attacker, defender)
