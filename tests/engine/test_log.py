from grimdeck.engine.audience import EVERYONE, NOBODY, SPECTATOR, only
from grimdeck.engine.log import Log


def whispers():
    log = Log()
    log.tell(EVERYONE, {"type": "draw"}, only(0), {"card": "imp"})
    log.tell(only(1), {"type": "peek"})
    log.tell(NOBODY, {"type": "burn"})
    return log


def test_each_viewer_gets_its_own_events_and_secrets():
    log = whispers()
    assert log.seen_by(only(0)) == [{"type": "draw", "card": "imp"}]
    assert log.seen_by(only(1)) == [{"type": "draw"}, {"type": "peek"}]
    assert log.seen_by(SPECTATOR) == [{"type": "draw"}]
    assert log.seen_by(EVERYONE) == [{"type": "draw", "card": "imp"}, {"type": "peek"}, {"type": "burn"}]


def test_a_remembered_log_holds_nothing_that_the_seat_missed():
    log = whispers().remembered_by(only(1))
    assert log.seen_by(EVERYONE) == [{"type": "draw"}, {"type": "peek"}]
    assert log.seen_by(only(0)) == [{"type": "draw"}]
