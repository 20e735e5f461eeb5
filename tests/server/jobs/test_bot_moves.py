import grimdeck
from grimdeck.server import limits
from grimdeck.server.jobs.bot_moves import bot_move, match_of


def record_after(moves, seed=1, choice=0):
    match = grimdeck.start("deabolik", seed=seed)
    for _ in range(moves):
        seat = match.waiting_on()[0]
        match.play(seat, match.legal_moves(seat)[choice])
    return match.record()


def test_a_worker_plays_on_in_the_match_that_it_has():
    kept = match_of(record_after(3))
    assert match_of(record_after(9)) is kept
    assert kept.record() == record_after(9)


def test_an_earlier_moment_or_another_game_of_the_same_deal_is_not_mistaken_for_it():
    for record in (record_after(9), record_after(4), record_after(6, choice=-1)):
        assert match_of(record).record() == record


def test_a_kept_match_gives_the_move_that_a_fresh_one_would():
    for moves in range(5, 60, 5):
        fresh = grimdeck.load(record_after(moves))
        seat = fresh.waiting_on()[0]
        assert bot_move(fresh.record(), seat, "easy", 7) == grimdeck.suggest(fresh, seat, bot="easy", seed=7)


def test_the_longest_unused_match_is_forgotten():
    kept = match_of(record_after(1))
    for seed in range(limits.MATCHES_PER_WORKER):
        match_of(record_after(1, seed=100 + seed))
    assert match_of(record_after(1)) is not kept
