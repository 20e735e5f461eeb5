"""What a screen is told, beyond the position."""

from copy import deepcopy

import grimdeck
from grimdeck.match.scene import scene
from tests.games.devacurse.table import Table, card

EBB = card("Ebb", "Return a soldier or hero or prayer to hand.", "incantation")


def shown(table, viewer=0):
    return table.match.view(viewer)["sides"][1]["hand_shown"]


def test_a_card_that_returns_to_a_hand_is_known_there_until_it_is_called():
    table = Table(EBB, hands=("ebb", "giant"), fields=("", "page")).play("call ebb enemy soldier 0")
    assert shown(table) == shown(table, None) == shown(table, 1) == ["page"]
    assert shown(table.play_to("calling", 1).play("call giant")) == ["page"]
    assert shown(table.play("call page")) == []


def test_changing_a_view_changes_neither_the_game_nor_a_later_view():
    table = Table(EBB, hands="ebb", fields=("", "page"))
    view, untouched = table.match.view(0), deepcopy(table.match.view(0))
    view["cards"]["ebb"]["name"] = "Spoilt"
    view["sides"][0]["deck"].clear()
    assert table.match.view(0) == untouched


def test_the_main_element_is_the_commonest_in_the_deck():
    sides = grimdeck.start("devacurse", options={"decks": ["wind", "earth"]}).view(None)["sides"]
    assert [side["main_element"] for side in sides] == ["wind", "earth"]


def test_a_closed_prayer_returns_unseen():
    table = Table(EBB, hands="ebb", temples=("", "page?")).play("call ebb enemy prayer 0")
    assert table.hand(1) == ["page"]
    assert shown(table) == shown(table, 1) == []


def test_any_known_card_but_a_hero_may_have_become_a_closed_prayer():
    for prayed in ("page", "giant"):
        table = Table(EBB, hands=("ebb ebb", "giant"), fields=("", "page"), heroes=("", "queen"))
        table.play("call ebb enemy soldier 0", "call ebb enemy hero")
        assert shown(table.play_to("pray", 1).play(f"pray closed {prayed}")) == ["queen"]


def test_the_flash_question_previews_the_fight_as_it_now_stands():
    might = card("Might", "Give a friendly soldier +1/+0.", "flash")
    table = Table(might, hands="might", fields=("page", "page"), stop="go").play("attack 0", "block 0")
    assert not table.match.view(0)["previews"]["pass"]["fight"]["defender_falls"]
    table.play("call might own soldier 0")
    assert table.match.view(0)["previews"]["pass"]["fight"]["defender_falls"]


def test_a_fight_that_has_lost_a_fighter_has_no_preview():
    bolt = card("Bolt", "Destroy an enemy soldier.", "flash")
    table = Table(bolt, hands="bolt", fields=("page", "page"), stop="go")
    table.play("attack 0", "block 0", "call bolt enemy soldier 0")
    assert (table.question, table.match.view(0)["previews"]) == ("flashes", {})


def test_a_sacrifice_pays_for_a_call_or_an_ability_but_not_for_its_own_prayer():
    cards = card("Ogre", cost="2"), card("Well", "Pay 2: draw a card.", "invention")
    table = Table(*cards, hands="ogre page", temples="page", inventions="well")
    assert [table.match.view(seat)["sacrifice_pays_for"] for seat in (0, 1)] == [["ogre", "well"], []]
    assert Table(card("Imp", cost="1"), temples="imp?").match.view(0)["sacrifice_pays_for"] == []


def test_each_event_of_a_call_from_the_temple_carries_its_own_change():
    table = Table(card("Imp", cost="1"), temples="page imp?")
    since = scene(table.match, 1, ["Ana", "Ben"]).cursor
    table.match._keep_recent_moves()
    unveil, pay, call = scene(
        table.play("call prayer 1").match, 1, ["Ana", "Ben"], since, changes=True
    ).events
    assert (["sides", 0, "temple", 1, "card"], "imp") in unveil["changes"]
    assert (["sides", 0, "temple", 0, "depleted"], True) in pay["changes"]
    assert {path[2] for path, _ in call["changes"] if path[0] == "sides"} >= {"temple", "battlefield"}
