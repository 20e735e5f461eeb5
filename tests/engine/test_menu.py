from grimdeck.engine.chance import FOR_PLAYOUTS, seeded
from grimdeck.engine.menu import Menu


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
