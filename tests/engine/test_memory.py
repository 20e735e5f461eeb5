from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.clues import OPEN, Gathered, Holds, Lacks, Moved
from grimdeck.engine.log import Log

DECK, HAND = 0, 1


def bounds(log, seat):
    memory = log.memory_of(seat, 3)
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


def test_copies_of_a_log_learn_apart():
    log = Log()
    log.hint(EVERYONE, Gathered(HAND, [0], 3))
    summary, clone = log.summary(3), log.clone()
    for kind, each in enumerate((log, summary, clone)):
        each.hint(EVERYONE, Moved(OPEN, HAND, [kind]))
    assert [[least for least, _ in bounds(each, 0)] for each in (log, summary, clone)] == [
        [2, 0, 0],
        [1, 1, 0],
        [1, 0, 1],
    ]
    assert (summary.clues, len(log.clues)) == ([], 2)


def test_bounds_hold_for_more_cards_of_a_kind_than_a_byte_counts():
    log = Log()
    log.hint(EVERYONE, Gathered(HAND, [0] * 300, 3))
    assert bounds(log, 0)[0] == (255, 16_000)
    log.hint(EVERYONE, Moved(HAND, OPEN, [0] * 280))
    assert bounds(log, 0)[0] == (0, 16_000)
    log.hint(EVERYONE, Lacks(HAND, [0]))
    assert bounds(log, 0)[0] == (0, 0)


def test_a_summary_learns_an_open_move_as_a_whole_log_does():
    log = Log()
    log.hint(EVERYONE, Gathered(DECK, [0, 1], 3))
    summary, untouched = log.summary(3), log.summary(3)
    for each in (summary, log):
        each.move_openly(DECK, HAND, 1)
    assert bounds(summary, 2) == bounds(log, 2) == [(0, 0), (1, 1), (0, 0)]
    assert bounds(untouched, 2) == [(0, 0)] * 3
