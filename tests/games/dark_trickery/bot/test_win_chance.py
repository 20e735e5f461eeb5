from grimdeck.games.dark_trickery.bot.win_chance import chance_of_winning
from tests.games.dark_trickery.table import by_gate, table


def chance(*moves, **changes):
    return chance_of_winning(table(*moves, **changes).state())


def test_a_step_toward_the_dark_is_bad_news():
    chances = [chance(trackers=by_gate(ash=steps)) for steps in range(13)]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[-1] < chances[0] < 1


def test_a_cube_and_a_closed_gate_are_good_news():
    assert chance() < chance(knowledge=by_gate(ash=2)) < chance(closed=["ash"])


def test_a_high_elder_number_is_kinder():
    chances = [chance(elder=number, elder_deck=[]) for number in range(1, 7)]
    assert chances == sorted(chances)


def test_a_lost_game_has_no_chance():
    assert chance("play ash-follower", "play ash-2", trackers=by_gate(ash=12)) == 0
