import pytest

from grimdeck.engine.bits import set_of
from grimdeck.engine.chance import FOR_PLAYOUTS, seeded
from grimdeck.engine.menu import Menu, borrow_menu


def menu_of(actions):
    menu = Menu()
    for action in actions:
        menu.add(action)
    return menu


def test_a_menu_lists_any_number_of_actions_of_any_size_in_order():
    actions = [0, 4095, 4096, 1 << 61, *range(500, 0, -1)]
    assert menu_of(actions).listed() == actions


def test_a_cleared_menu_keeps_nothing():
    menu = menu_of(range(100))
    menu.clear()
    menu.add(7)
    assert menu.listed() == [7]
    assert {menu.pick(seeded(seed, FOR_PLAYOUTS)) for seed in range(20)} == {7}


def test_a_pick_is_the_one_that_the_list_would_give():
    actions = list(range(1000, 1050))
    menu, chance, twin = menu_of(actions), seeded(1, FOR_PLAYOUTS), seeded(1, FOR_PLAYOUTS)
    assert [menu.pick(chance) for _ in range(200)] == [actions[twin.below(50)] for _ in range(200)]


def test_a_set_adds_its_members_in_rising_order():
    menu = menu_of(range(30))
    menu.add_each(5, 6, set_of([40, 0, 3, 9]))
    menu.add_each(6, 6, 0)
    menu.add(7)
    assert menu.listed() == [*range(30), 5, 5 + 3 * 64, 5 + 9 * 64, 5 + 40 * 64, 7]


def test_a_dead_end_raises_rather_than_repeat_an_old_action():
    menu = menu_of([1, 2])
    menu.clear()
    with pytest.raises(IndexError, match="no legal action"):
        menu.pick(seeded(0, FOR_PLAYOUTS))


def test_a_borrowed_menu_is_empty_and_has_one_holder():
    first = borrow_menu()
    first.add(7)
    first.release()
    again, other = borrow_menu(), borrow_menu()
    assert again is first
    assert other is not first
    assert again.listed() == other.listed() == []
