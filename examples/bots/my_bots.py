"""Two bots for any game. In this folder: grimdeck play dark-trickery --bots my_bots:gambler"""

import random

from grimdeck import Turn

WORLDS = 20


def lucky(turn: Turn) -> str:
    return random.Random(turn.seed).choice(turn.legal_moves)


def gambler(turn: Turn) -> str:
    """The move that scores best when the rest is played at random, in worlds that fit what the seat knows."""
    totals = dict.fromkeys(turn.legal_moves, 0.0)
    for number in range(WORLDS):
        world = turn.sample().state()
        for move in totals:
            future = world.clone()
            future.apply(turn.seat, future.parse(move))
            future.playout(turn.seed + number)
            totals[move] += future.scores()[turn.seat]
    return max(totals, key=totals.__getitem__)
