import grimdeck
from grimdeck.bots import asking, levels


def test_a_table_cuts_a_search_short_that_would_never_end(monkeypatch):
    monkeypatch.setitem(levels._EFFORT, "strong", 10**9)
    match = grimdeck.start("dark-trickery", seed=1)
    seat = match.waiting_on()[0]
    assert asking.suggest_within(0.01, match, seat, "strong", 1) in match.legal_moves(seat)
