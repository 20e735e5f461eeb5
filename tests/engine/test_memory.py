from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.clues import OPEN, Gathered, Holds, Lacks, Moved
from grimdeck.engine.log import Log
from grimdeck.engine.memory import Memory

DECK, HAND = 0, 1


def bounds(log, seat):
    memory = Memory(only(seat))
    memory.catch_up(log)
    return [(memory.least(HAND, kind), memory.most(HAND, kind)) for kind in range(3)]


def test_bounds_follow_what_each_seat_saw():
    log = Log()
    log.hint(EVERYONE, Gathered(DECK, [0, 0, 0, 1], 3))
    log.pass_cards(only(0), DECK, HAND, [0, 0], [0, 1, 2])
    log.hint(EVERYONE, Moved(OPEN, HAND, [2]))
    assert bounds(log, 0) == [(2, 2), (0, 0), (1, 1)]
    assert bounds(log, 1) == [(0, 2), (0, 1), (1, 1)]

    log.hint(only(1), Holds(HAND, [0]))
    log.hint(only(1), Lacks(HAND, [1]))
    assert bounds(log, 1) == [(1, 2), (0, 0), (1, 1)]
    assert bounds(log, 2) == [(0, 2), (0, 1), (1, 1)]

    log.pass_cards(only(0), HAND, DECK, [0], [0, 1])
    assert bounds(log, 1) == [(0, 2), (0, 0), (1, 1)]
    log.hint(EVERYONE, Gathered(DECK, [], 3))
    assert bounds(log, 1) == [(0, 0)] * 3
