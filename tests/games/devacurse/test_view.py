"""What a screen is told, beyond the position."""

from grimdeck.match.scene import scene
from tests.games.devacurse.table import Table, card

EBB = card("Ebb", "Return a soldier or hero or prayer to hand.", "incantation")


def shown(table, viewer=0):
    return table.match.view(viewer)["sides"][1]["hand_shown"]


def prompt(table, seat=0):
    return scene(table.match, seat, ["Ana", "Ben"]).prompt


def test_a_card_that_returns_to_a_hand_is_known_there_until_it_is_called():
    table = Table(EBB, hands=("ebb", "giant"), fields=("", "page")).play("call ebb enemy soldier 0")
    assert shown(table) == shown(table, None) == shown(table, 1) == ["page"]
    assert shown(table.play_to("calling", 1).play("call giant")) == ["page"]
    assert shown(table.play("call page")) == []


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


def test_the_prompt_counts_down_the_cards_to_discard():
    table = Table(hands="page page page giant giant giant queen queen", stop="cut-down")
    assert prompt(table) == "Your hand is over seven: discard 2 cards."
    assert prompt(table.play("discard page")) == "Your hand is over seven: discard a card."
    table = Table(card("Fast", "Discard 2 cards.", "incantation"), hands="fast page giant").play("call fast")
    assert prompt(table) == "Discard 2 cards."


def test_the_prompt_offers_only_what_is_left_of_hero_and_guardian():
    def muster():
        return Table(hands="queen", fields="page", stop="muster")

    assert prompt(muster().play("guard 0")) == "Your guardian is set. Call a hero, or go on."
    assert prompt(muster().play("call queen")) == "Your hero is called. Set a guardian, or go on."
    table = muster().play("call queen", "guard 0")
    assert prompt(table) == "Your hero and guardian are set. Go on when you are ready."
    assert prompt(table, 1) == "Ana may call a flash."


def test_the_prompt_offers_no_attack_block_or_blow_that_cannot_be():
    table = Table(card("Hawk", skills="flying"), fields=("page", "hawk"), stop="go").play("pass", "attack 0")
    assert prompt(table) == "Hawk attacks, and you have no blocker for it."
    assert prompt(Table(stop="go")) == "No soldier of yours can attack. Pass when you are ready."
    table = Table(
        card("Purge", "Destroy each soldier.", "flash"), hands="purge", fields=("page", "page"), stop="go"
    )
    assert prompt(table.play("attack 0", "block 0", "call purge")).startswith("A fighter is gone")


def test_a_duel_in_which_both_fall_is_told_as_won_on_life():
    blast = card("Blast", "Deal 9 damage to each player.", "flash")
    table = Table(blast, hands="blast", life=(5, 3)).play("call blast")
    assert prompt(table) == table.log(0)[-1] == "Both fell to 0 life or less. You won the duel on life."
