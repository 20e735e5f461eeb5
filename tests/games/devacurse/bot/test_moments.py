import pytest

import grimdeck
from tests.games.devacurse.table import STOCK, Table, card, position

both_bots = pytest.mark.parametrize("bot", ["easy", "normal"])

BOLT = card("Bolt", "Deal 3 damage to a soldier.", "incantation", cost="fire")
FLARE = card("Flare", "Deal 4 damage to the enemy.", "incantation", cost="3")
VOW = card("Vow", "Give a friendly soldier +3/+4 this spiral.", "flash", cost="1")
LURKER = card("Lurker", "When called from a closed prayer, draw 2 cards.", cost="2", body="4/4")
OGRE = card("Ogre", cost="3", body="4/4")
HOUND = card("Hound", cost="2", body="3/3")
BIG_TEMPLE = "page page page giant giant giant"


def move_of(table, bot="easy"):
    return grimdeck.suggest(table.match, table.match.waiting_on()[0], bot, seed=1)


def turn_of(table, bot="easy"):
    """The bot's moves for as long as it is asked the same question."""
    asked, moves = (table.question, table.match.waiting_on()), []
    while not table.match.over and (table.question, table.match.waiting_on()) == asked:
        moves.append(move_of(table, bot))
        table.play(moves[-1])
    return moves


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("dust-0 dust-0 dust-1 dust-1 dust-2 page page page", "redraw"),
        ("page page dust-0 dust-1 dust-2 dust-3 dust-3 giant", "keep"),
        ("page page dust-0 dust-1 dust-2 giant giant giant", "redraw"),
    ],
)
def test_a_first_hand_with_no_early_soldier_or_short_of_an_element_is_redrawn(cards, answer):
    universe = cards.split()
    start = position() | {"spiral": 1, "order": None, "universes": [universe, universe]}
    match = grimdeck.start("devacurse", seed=1, options={"cards": STOCK}, position=start)
    assert grimdeck.suggest(match, 0, "easy", seed=1) == answer


@pytest.mark.parametrize(
    ("hand", "life", "answer"),
    [("page", 21, "draw"), ("page page page giant giant giant", 21, "pass"), ("page", 19, "pass")],
)
def test_no_second_card_is_drawn_into_a_full_hand_or_towards_a_lost_ending(hand, life, answer):
    assert move_of(Table(hands=hand, life=(life, 20), stop="second-draw")) == answer


@pytest.mark.parametrize(("damage", "answer"), [(1, "draw"), (6, "pass")])
def test_no_second_card_is_drawn_at_too_high_a_price(damage, answer):
    crow = card("Crow", f"Whenever the enemy draws a card, deal {damage} damage to the enemy.")
    assert move_of(Table(crow, fields=("", "crow"), life=(30, 20), stop="second-draw")) == answer


def test_a_prayer_is_open_for_an_element_that_the_hand_needs():
    imp = card("Imp", cost="fire")
    assert move_of(Table(imp, hands="imp", stop="pray")).startswith("pray open dust")


def test_a_card_that_does_more_from_a_closed_prayer_is_prayed_closed():
    table = Table(LURKER, hands="lurker page giant", stop="pray")
    assert move_of(table) == "pray closed lurker"


def test_blessings_go_to_the_best_set_of_calls_and_not_the_best_card():
    table = Table(OGRE, HOUND, hands="ogre hound hound", temples="page page page giant")
    assert turn_of(table) == ["call hound", "call hound", "done"]


@both_bots
def test_damage_goes_to_an_enemy_that_it_fells(bot):
    table = Table(BOLT, hands="bolt", temples="page", fields=("page", "giant page"))
    assert move_of(table, bot) == "call bolt enemy soldier 1"


def test_an_event_waits_for_a_target_that_is_worth_it():
    assert move_of(Table(BOLT, hands="bolt", temples="page", fields=("page", "giant"))) == "done"


def test_a_paid_ability_is_used():
    sling = card("Sling", "Pay 1: deal 3 damage to a soldier.", "invention")
    table = Table(sling, inventions="sling", temples="page", fields=("", "page"))
    assert move_of(table) == "use invention 0 enemy soldier 0"


def test_open_prayers_pay_for_one_closed_prayer_so_that_another_can_follow():
    table = Table(LURKER, temples=f"lurker? lurker? {BIG_TEMPLE}")
    turn_of(table)
    assert table.row(0) == ["lurker", "lurker"]
    assert table.side(0)["blessings"] == []


@both_bots
def test_a_prayer_is_sacrificed_for_the_last_blow(bot):
    table = Table(FLARE, hands="flare", temples="page page", life=(20, 4))
    turn_of(table, bot)
    assert table.match.winners() == [0]


@both_bots
def test_a_young_temple_is_not_sacrificed_for_an_ordinary_call(bot):
    assert turn_of(Table(OGRE, hands="ogre", temples="page page"), bot) == ["done"]


def test_a_spare_prayer_is_sacrificed_for_its_ability():
    martyr = card("Martyr", "When sacrificed, destroy an enemy soldier.")
    table = Table(martyr, temples=f"martyr {BIG_TEMPLE}", fields=("", "page giant"))
    assert turn_of(table) == ["deplete 0", "sacrifice 0"]
    assert move_of(table) == "target enemy soldier 1"


@both_bots
def test_a_guardian_is_set_against_a_hero_that_would_win(bot):
    table = Table(fields="page", heroes=("", "queen"), life=(3, 20), stop="muster")
    assert move_of(table, bot) == "guard 0"


def test_no_guardian_is_set_against_an_empty_arena():
    assert move_of(Table(fields="page", stop="muster")) == "done"


@pytest.mark.parametrize(("arena", "answer"), [("", "call squire"), ("queen", "done")])
def test_a_hero_is_called_but_not_over_a_better_one(arena, answer):
    squire = card("Squire", kind="hero", body="2/3")
    assert move_of(Table(squire, hands="squire", heroes=arena, stop="muster")) == answer


@both_bots
def test_a_soldier_does_not_attack_into_a_bigger_one(bot):
    assert move_of(Table(fields=("page", "giant"), stop="go"), bot) == "pass"


@both_bots
def test_everything_attacks_when_enough_must_get_through(bot):
    table = Table(fields=("page page page", "giant"), life=(20, 4), stop="go")
    assert move_of(table, bot).startswith("attack")


@pytest.mark.parametrize(("life", "answer"), [(20, "pass"), (5, "block 0")])
def test_a_soldier_is_thrown_away_only_to_save_the_game(life, answer):
    table = Table(fields=("giant", "page"), life=(20, life), stop="go").play("attack 0")
    assert move_of(table) == answer


def test_a_boost_is_kept_until_the_fight_that_it_turns():
    table = Table(VOW, HOUND, hands="vow", temples="page", fields=("page", "hound"))
    assert turn_of(table) == ["done"]
    table.play_to("go").play("attack 0", "block 0")
    assert move_of(table) == "call vow own soldier 0"
