"""H13, H14, H17 and H18: counters, tokens, control, attachments and what holds all the time."""

import grimdeck
from tests.games.devacurse.table import Table, card, spell

DOOM = card("Doom", "Destroy a soldier.", "flash")
EBB = card("Ebb", "Return a soldier to hand.", "flash")
BOLT = card("Bolt", "Deal 1 damage to a soldier or player.", "incantation")
MAIL = card("Mail", "Attach to a soldier. The attached soldier has +0/+2 with steadfast.", "invention")


def bodies(table, seat=0):
    return table.row(seat, "battlefield", "power", "health")


def next_spiral(table):
    return table.play_to("second-draw").play_to("calling")


def test_counters_and_skills_for_good_outlast_the_spiral_but_not_the_card():
    text = "Put two +1/+1 counters on a soldier, and give it flying for good."
    table = next_spiral(
        spell(text, cards=[EBB], hands="spell ebb", fields="page").play("call spell own soldier 0")
    )
    assert table.row(0, "battlefield", "power", "health", "skills") == [(4, 5, ["flying"])]
    assert bodies(table.play("call ebb own soldier 0", "call page")) == [(2, 3)]


def test_counters_can_shrink_a_card_to_nothing():
    table = spell("Put a -1/-1 counter on each enemy soldier.", fields=("page", "ghost page")).play(
        "call spell"
    )
    assert (bodies(table), bodies(table, 1)) == ([(2, 3)], [(1, 2)])


def test_setting_overrides_what_came_before():
    text = "Give a soldier +3/+3 this spiral, deal 4 damage to it, "
    text += "set the power of it to 1, and set the health of it to 2."
    table = spell(text, fields="giant").play("call spell own soldier 0")
    assert table.row(0, "battlefield", "power", "health", "damage") == [(1, 2, 0)]
    assert bodies(next_spiral(table)) == [(1, 2)]


def test_setting_for_a_spiral():
    table = spell("Set the power of a soldier to 0 this spiral.", fields="giant").play(
        "call spell own soldier 0"
    )
    assert (bodies(table), bodies(next_spiral(table))) == ([(0, 6)], [(5, 6)])


def test_tokens_arrive_as_if_just_called_while_there_is_room():
    table = spell("Create nine 1/1 Spirit soldiers with flying.", fields="page").play("call spell")
    assert table.row(0)[1:] == ["1/1 flying fire spirit token"] * 7
    assert table.play_to("go").moves("attack") == ["attack 0"]
    assert "You created a Spirit." in table.log(0)


def test_the_enemy_creates_a_token():
    assert bodies(spell("The enemy creates a 0/2 Wall soldier.").play("call spell"), 1) == [(0, 2)]


def test_a_token_vanishes_out_of_play():
    table = spell(
        "Create two copies of a soldier.", cards=[DOOM, EBB], hands="spell doom ebb", fields=("", "giant")
    )
    table.play("call spell enemy soldier 0", "call doom own soldier 0", "call ebb own soldier 0")
    assert (table.row(0), table.hand(0), table.side(0)["cenotaph"]) == ([], [], ["doom", "ebb", "spell"])


def test_it_is_what_arrived():
    table = spell("Create two 1/1 Imp soldiers. Give them swift this spiral.", fields="page").play(
        "call spell"
    )
    assert table.row(0, "battlefield", "skills") == [([],), (["swift"],), (["swift"],)]


def test_a_card_that_is_put_into_play_is_not_called():
    herald = card("Herald", "When called, gain 5 life.")
    text = "Put a soldier with cost 3 or less from your cenotaph into play."
    table = spell(text, cards=[herald], cenotaphs="herald dust-0")
    assert table.moves("call spell") == ["call spell cenotaph herald"]
    table.play("call spell cenotaph herald")
    assert (table.row(0, "battlefield", "card", "just_called"), table.life()) == (
        [("herald", True)],
        [20, 20],
    )


def test_a_card_put_into_the_temple_is_an_open_prayer():
    table = spell("Put a card from your cenotaph into your temple.", cenotaphs="queen giant")
    assert table.play(*table.moves("call spell")).row(0, "temple", "card", "open") == [("giant", True)]


def test_the_top_cards_go_to_the_cenotaph_as_many_as_there_are():
    table = spell(
        "Put the top 3 cards of your universe into your cenotaph. "
        "Put the top 9 cards of the enemy's universe into their cenotaph."
    )
    table.play("call spell")
    assert [table.side(seat)["universe_size"] for seat in (0, 1)] == [4, 0]
    assert table.side(0)["cenotaph"] == ["dust-1", "dust-2", "dust-3", "spell"]


def test_a_banished_card_does_not_fall():
    moth = card("Moth", "When this falls, gain 5 life.")
    table = spell("Banish an enemy soldier.", cards=[moth], fields=("", "moth")).play(
        "call spell enemy soldier 0"
    )
    assert (table.life(), table.side(1)["cenotaph"], table.side(1)["banished"]) == ([20, 20], [], ["moth"])


def test_control_for_a_spiral():
    table = spell("Take control of an enemy soldier this spiral.", fields=("", "giant")).play(
        "call spell enemy soldier 0"
    )
    assert table.play_to("go").play("attack 0", "pass").life() == [20, 15]
    assert (next_spiral(table).row(0), table.row(1)) == ([], ["giant"])


def test_out_of_play_a_taken_card_goes_to_its_owner():
    table = spell(
        "Take control of each enemy soldier for good.",
        cards=[DOOM, EBB],
        hands="spell doom ebb",
        fields=("", "giant page"),
    )
    next_spiral(table.play("call spell")).play("call doom own soldier 0", "call ebb own soldier 0")
    assert (table.side(1)["cenotaph"], table.hand(1)) == (["giant"], ["page"])


def test_control_needs_room():
    table = spell("Take control of an enemy hero for good.", heroes=("queen", "queen")).play(
        "call spell enemy hero"
    )
    assert table.row(1, "arena") == ["queen"]


def test_an_attacker_that_changes_sides_deals_no_damage():
    charm = card("Charm", "Take control of an enemy soldier this spiral.", "flash")
    table = Table(charm, hands=("", "charm"), fields="giant", stop="go").play(
        "attack 0", "call charm enemy soldier 0"
    )
    assert (table.question, table.life()) == ("go", [20, 20])


def test_an_attachment_needs_a_host_and_falls_with_it():
    assert Table(MAIL, hands="mail").moves("call") == []
    table = Table(MAIL, EBB, hands="mail ebb", fields="page page").play("call mail own soldier 1")
    assert table.row(0, "battlefield", "health", "skills") == [(3, []), (5, ["steadfast"])]
    table.play("call ebb own soldier 1")
    assert (table.row(0, "inventions"), table.side(0)["cenotaph"]) == ([], ["ebb", "mail"])


def test_an_attachment_can_hold_a_soldier_back():
    text = "Attach to a soldier. The attached soldier cannot attack or block."
    table = (
        spell(text, "invention", fields=("page", "giant")).play("call spell enemy soldier 0").play_to("go")
    )
    assert table.play("attack 0").moves("block") == []
    assert table.play("pass").moves("attack") == []


def test_an_attachment_sees_its_host_fall():
    text = "Attach to a soldier. Whenever the attached soldier falls, gain 4 life."
    table = spell(text, "invention", cards=[DOOM], hands="spell doom", fields="page")
    assert table.play("call spell own soldier 0", "call doom own soldier 0").life() == [24, 20]


def test_a_position_keeps_all_that_lasts():
    text = "Create a 1/1 Imp soldier, and put a +1/+1 counter on it. "
    text += "Take control of each enemy soldier for good. Banish each hero."
    table = spell(text, cards=[MAIL], hands="spell mail", fields=("", "giant"), heroes="queen")
    table.play("call spell", "call mail own soldier 0").play_to("second-draw")
    again = grimdeck.start("devacurse", options=table.match.options, position=table.match.position())
    for key in ("battlefields", "inventions", "banished"):
        assert again.position()[key] == table.match.position()[key]
    assert again.view(0)["sides"][1]["deck"] == table.side(1)["deck"]
    assert [(each["power"], each["health"]) for each in again.view(0)["sides"][0]["battlefield"]] == [
        (2, 4),
        (5, 6),
    ]


def test_a_card_may_lower_its_own_cost_but_not_its_elements():
    colossus = card("Colossus", "This costs 1 less for each soldier in your cenotaph.", cost="2+fire")
    assert Table(colossus, hands="colossus", temples="page", cenotaphs="page").moves("call") == []
    assert Table(colossus, hands="colossus", temples="giant", cenotaphs="page page giant").moves("call") == []
    table = Table(colossus, hands="colossus", temples="page", cenotaphs="page page giant")
    assert table.side(0)["costs"] == {"colossus": "fire"}
    assert table.play("call colossus").row(0) == ["colossus"]


def test_a_card_in_play_may_raise_costs():
    tax = card("Tax", "While in play, each friendly soldier costs 1 more.", "invention")
    table = Table(tax, inventions="tax", hands=("page", "page"))
    assert (table.moves("call"), table.play("done").moves("call")) == ([], ["call page"])


def test_a_discount_is_for_the_next_card_alone():
    table = spell("Your next card this spiral costs 9 less.", hands="spell dust-1").play(
        "call spell", "call dust-0"
    )
    assert (table.row(0), table.moves("call")) == (["dust-0"], [])


def test_damage_is_added_then_doubled_then_prevented():
    lens = card(
        "Lens",
        "While in play, your incantations deal 1 more damage. "
        "While in play, your fire cards deal double damage.",
        "invention",
    )
    text = "Prevent the next 3 damage to the enemy this spiral."
    table = spell(text, cards=[lens, BOLT], inventions="lens", hands="spell bolt bolt")
    assert table.play("call spell", "call bolt enemy player").life() == [20, 19]
    assert table.play("call bolt enemy player").life() == [20, 15]


def test_prevention_ends_with_the_spiral_and_does_not_stop_the_loss_of_life():
    table = spell(
        "Prevent all damage to yourself this spiral, and lose 2 life.", cards=[BOLT], hands="spell bolt bolt"
    )
    assert table.play("call spell", "call bolt own player").life() == [18, 20]
    assert next_spiral(table).play("call bolt own player").life() == [17, 20]


def test_what_holds_all_the_time_follows_the_table():
    idol = card("Idol", "This has +1/+1 for each friendly prayer.", body="0/1")
    table = Table(idol, BOLT, fields="idol", temples="page", hands="bolt").play("call bolt own soldier 0")
    assert bodies(table) == [(1, 2)]
    assert table.play("deplete 0", "sacrifice 0").row(0) == []


def test_an_aura_does_not_count_auras():
    drum = card("Drum", "While in play, each soldier with power 3 or less has +2/+0.", "invention")
    assert bodies(Table(drum, inventions="drum drum", fields="page giant")) == [(6, 3), (5, 6)]


def test_a_keyword_gives_its_effect_and_its_row_goes_into_the_record():
    keyword = card("Last Breath", "When this falls, gain 3 life.", "keyword", cost="", element="")
    table = Table(keyword, DOOM, card("Monk", skills="Last Breath, swift"), fields="monk", hands="doom")
    assert table.match.view(None)["keywords"] == {"last-breath": "When this falls, gain 3 life."}
    assert table.play("call doom own soldier 0").life() == [23, 20]
    assert grimdeck.load(table.match.record()).view(0) == table.match.view(0)


def test_other_leaves_a_cards_own_damage_alone():
    lord = card("Lord", "While in play, your other soldiers deal double damage.")
    table = Table(lord, fields="lord page", stop="go").play("attack 0", "pass")
    assert table.life() == [20, 18]
    assert table.play_to("go").play("attack 1", "pass").life() == [20, 14]


def test_cards_are_destroyed_all_at_once():
    lord = card("Lord", "While in play, your other soldiers have indestructible.")
    table = spell("Destroy each soldier.", cards=[lord], fields="page lord giant").play("call spell")
    assert table.row(0) == ["page", "giant"]


def test_an_attachment_that_is_put_into_play_is_attached():
    table = spell(
        "Put an invention from your cenotaph into play.", cards=[MAIL], cenotaphs="mail", fields="page"
    )
    table.play("call spell cenotaph mail", "target own soldier 0")
    assert table.row(0, "battlefield", "health") == [(5,)]


def test_a_shield_that_was_given_and_spent_does_not_spoil_a_later_one():
    lord = card("Lord", "While in play, your other soldiers have shielded.")
    table = spell("Give a soldier shielded.", cards=[BOLT, lord], hands="spell bolt lord", fields="page")
    table.play("call spell own soldier 0", "call bolt own soldier 0", "call lord")
    assert table.row(0, "battlefield", "skills")[0] == (["shielded"],)
