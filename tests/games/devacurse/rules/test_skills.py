"""S9 to S17. The worked cases cover the others."""

from tests.games.devacurse.table import Table, card

BOLT = card("Bolt", "Deal 1 damage to a soldier.", "flash")
DOOM = card("Doom", "Destroy each soldier.", "flash", element="water")


def table_with(skills, enemy="", body="2/3", **zones):
    return Table(
        card("Adept", skills=skills, body=body), BOLT, DOOM, fields=("adept", enemy), stop="go", **zones
    )


def fight(table):
    return table.play("attack 0", "block 0", "pass", "pass")


def test_tireless_attacks_once_and_can_still_block():
    table = table_with("tireless", "giant page").play("attack 0", "pass", "attack 1")
    assert table.moves("block") == ["block 0"]
    assert table.play("pass").moves("attack") == []


def test_deadly_destroys_whatever_soldier_it_wounds():
    assert fight(table_with("deadly", "giant")).row(1) == []
    assert fight(table_with("deadly", "giant", body="0/9")).row(1) == ["giant"]


def test_warded_cannot_be_chosen_by_the_enemy():
    table = table_with("warded", hands=("bolt", "bolt"))
    assert table.moves("call") == ["call bolt own soldier 0"]
    assert table.play("pass").moves("call") == []


def test_unblockable():
    assert table_with("unblockable", "giant").play("attack 0").moves("block") == []


def test_shielded_is_spared_only_its_first_damage():
    table = fight(table_with("shielded", "giant", hands=("", "bolt")))
    assert table.row(0, "battlefield", "damage", "skills") == [(0, [])]
    assert table.play("call bolt enemy soldier 0").row(0, "battlefield", "damage") == [(1,)]


def test_double_strike_strikes_first_and_again():
    assert fight(table_with("double-strike", "page", body="3/1")).row(0) == ["adept"]
    table = fight(table_with("double-strike", "giant", body="3/1"))
    assert (table.row(0), table.row(1)) == ([], [])
    assert table_with("double-strike").play("attack 0", "pass").life() == [20, 16]


def test_indestructible_survives_damage_and_destroying():
    assert fight(table_with("indestructible", "giant", hands=("", "doom"))).play("call doom").row(0) == [
        "adept"
    ]


def test_immune_to_an_element():
    table = table_with("immune to fire", "page giant", hands=("", "bolt")).play("attack 0")
    assert table.moves("block") == ["block 1"]
    assert table.moves("call") == ["call bolt own soldier 0", "call bolt own soldier 1"]


def test_cannot_attack_and_cannot_become_prompt():
    assert table_with("defender").moves("attack") == []
    table = table_with("cannot become prompt").play("attack 0").play_to("second-draw")
    assert table.row(0, "battlefield", "depleted") == [(True,)]
