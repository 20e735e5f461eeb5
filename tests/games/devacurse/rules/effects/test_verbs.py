"""H10 to H12: what effects do, and in which order."""

import pytest

import grimdeck
from grimdeck.games.devacurse.rules.effects.parser import parse, read_alone, sentences_of
from grimdeck.games.devacurse.rules.effects.triggers import WHEN_CALLED
from grimdeck.match.scene import scene
from tests.games.devacurse.rules.effects.test_builder import rule_names
from tests.games.devacurse.rules.effects.test_parser import EXAMPLES
from tests.games.devacurse.table import Table, card, spell


def test_the_manual_has_an_example_of_every_verb():
    shown = {
        node.data for text in EXAMPLES for part in sentences_of(text) for node in parse(part).iter_subtrees()
    }
    assert shown >= rule_names("effect") | rule_names("trigger") | rule_names("event")


@pytest.mark.parametrize(
    "text",
    [
        text
        for text in EXAMPLES
        if read_alone(text, "keyword")[0].trigger == WHEN_CALLED and "Counter" not in text
    ],
)
def test_every_event_of_an_effect_has_its_sentence_in_the_log(text):
    both = ("page ghost", "page ghost")
    zones = {"fields": both, "temples": both, "heroes": ("queen", "queen"), "cenotaphs": "page"}
    table = Table(card("Spell", text, cost="X"), hands="spell", **zones).play("call spell", "x 1")
    while table.question != "calling":
        table.play(next(move for move in table.moves() if not move.startswith(("deplete", "sacrifice"))))
    events = scene(table.match, 0, ["Ana", "Ben"]).events
    since_it_arrived = events[[event["type"] for event in events].index("arrive") :]
    assert [event["type"] for event in since_it_arrived if not event["text"]] == []


def test_a_target_follows_the_card_and_is_one_that_the_text_allows():
    table = spell("Destroy an enemy soldier with power 2 or less.", fields=("page", "giant page"))
    assert table.moves("call spell") == ["call spell enemy soldier 1"]
    assert table.play("call spell enemy soldier 1").row(1) == ["giant"]
    assert table.side(0)["cenotaph"] == ["spell"]


def test_with_no_target_a_soldier_can_be_called_but_an_incantation_cannot():
    text = "Deal 2 damage to an enemy soldier."
    assert spell(text).moves("call spell") == []
    assert spell(text, "soldier").play("call spell").row(0) == ["spell"]


def test_a_second_choice_is_the_cards_own_question():
    table = spell("Deal 1 damage to a soldier. Deplete an enemy soldier.", fields=("", "page giant"))
    assert table.play("call spell enemy soldier 0").moves() == [
        "target enemy soldier 0",
        "target enemy soldier 1",
    ]
    table.play("target enemy soldier 1")
    assert table.row(1, "battlefield", "damage", "depleted") == [(1, False), (0, True)]


def test_a_boost_and_a_skill_last_for_the_spiral():
    table = spell("Give a soldier +2/+1, and give it flying.", fields="page").play("call spell own soldier 0")
    assert table.row(0, "battlefield", "power", "health", "skills") == [(4, 4, ["flying"])]
    assert table.play_to("pray").row(0, "battlefield", "power", "health", "skills") == [(2, 3, [])]


def test_a_soldier_falls_when_the_aura_that_kept_it_alive_goes():
    banner = card("Banner", "While in play, each friendly fire soldier has +0/+2.", "invention")
    blast = card("Blast", "Deal 4 damage to each soldier. Destroy an invention.", "incantation")
    table = Table(banner, blast, hands="blast", fields=("page", "page"), inventions=("", "banner"))
    table.play("call blast enemy invention 0")
    assert table.log(0)[-4:] == [
        "Your Page fell.",
        "Blast: Destroy an invention.",
        "Ben's Banner was destroyed.",
        "Ben's Page fell.",
    ]


def test_fallen_cards_act_in_order_and_before_the_rest_of_the_sentence():
    ghosts = [
        card(name, f"When this falls, gain {life} life.") for name, life in (("Wisp", 1), ("Wraith", 2))
    ]
    plague = card("Plague", "Destroy each soldier, then deal 5 damage to the enemy.", "incantation")
    table = Table(*ghosts, plague, hands="plague", fields=("wraith wisp", "wisp")).play("call plague")
    assert [line for line in table.log(0) if line.endswith("life.") and ":" not in line] == [
        "You gained 2 life.",
        "You gained 1 life.",
        "Ben gained 1 life.",
        "Ben lost 5 life.",
    ]


def test_the_game_ends_at_once_even_in_mid_sentence():
    table = spell("Deal 1 damage to each player, then gain 9 life.", life=(1, 1)).play("call spell")
    assert (table.life(), table.match.scores()) == ([0, 0], [0.5, 0.5])


def test_a_flash_can_answer_an_attack_and_then_no_block_is_asked():
    table = spell("Return a soldier to hand.", "flash", hands=("", "spell"), fields="giant", stop="go")
    table.play("attack 0", "call spell enemy soldier 0")
    assert (table.hand(0), table.life(), table.question) == (["giant"], [20, 20], "go")


def test_a_flash_is_called_from_a_closed_prayer_in_a_fight_and_does_more_for_it():
    text = "Give a friendly soldier +3/+3. When called from a closed prayer, gain 2 life."
    table = spell(text, "flash", hands="", temples=("", "spell?"), fields=("giant", "page"), stop="go")
    table.play("attack 0", "block 0", "pass", "call prayer 0 own soldier 0")
    assert table.question == "flashes"
    assert table.play("pass").row(1, "battlefield", "damage") == [(5,)]
    assert table.life() == [20, 22]


def test_a_flash_cannot_be_called_in_the_draw_loop():
    assert spell("Gain 1 life.", "flash", stop="second-draw").moves() == ["draw", "pass"]


def test_a_sacrifice_acts_and_still_gives_its_blessing():
    table = spell("When sacrificed, make 2 wind blessings.", "soldier", hands="", temples="spell?")
    assert table.play("deplete 0", "sacrifice 0").side(0)["blessings"] == [
        "wind",
        "wind",
        "unaligned",
        "unaligned",
    ]


def test_a_paid_ability_is_used_once_a_spiral():
    table = spell("Pay fire: deal 1 damage to the enemy.", "invention", temples="page page").play(
        "call spell"
    )
    assert table.match.view(0)["previews"]["use invention 0"] == {"pays": [table.side(0)["temple"][0]["id"]]}
    assert table.play("use invention 0").life() == [20, 19]
    with pytest.raises(grimdeck.MoveError, match="once a spiral"):
        table.play("use invention 0")
    assert table.play_to("pray").play_to("calling").moves("use") == ["use invention 0"]


def test_a_poisoned_prayer_cannot_be_prompted_and_misses_a_spiral():
    table = spell("Poison a friendly prayer, then prompt it.", temples="page").play("call spell own prayer 0")
    assert table.row(0, "temple", "depleted", "poisoned") == [(True, True)]
    assert table.play_to("pray").row(0, "temple", "depleted", "poisoned") == [(True, False)]


def test_the_enemy_chooses_its_own_discards():
    table = spell("The enemy discards two cards.", hands=("spell", "page giant")).play("call spell")
    assert table.match.waiting_on() == [1]
    assert table.play("discard giant", "discard dust-0").hand(1) == ["page"]


def test_a_recovered_card_is_known_to_be_in_the_hand():
    table = spell("Recover a soldier from your cenotaph.", cenotaphs="giant queen")
    assert table.moves("call spell") == ["call spell cenotaph giant"]
    table.play("call spell cenotaph giant")
    assert all("giant" in table.match.sample(1, seed).position()["hands"][0] for seed in range(20))


def test_a_closed_prayer_has_no_element_and_goes_back_to_hand_unseen():
    assert spell("Deplete a fire prayer.", temples=("", "page?")).moves("call spell") == []
    table = spell("Return an enemy prayer to hand.", temples=("", "giant?")).play("call spell enemy prayer 0")
    assert (table.hand(1), table.log(0)[-1]) == (["giant"], "Ben's closed prayer returned to hand.")
    assert not all("giant" in table.match.sample(0, seed).position()["hands"][1] for seed in range(30))


def test_each_spiral_and_attack_abilities_act_by_themselves():
    text = "Each spiral, deal 2 damage to this. When this attacks, heal 1 damage from this and draw a card."
    table = spell(text, "hero", hands="", heroes="spell", stop="hero-go").play("attack")
    assert table.row(0, "arena", "damage") == [(1,)]
    assert "You drew Dust 1." in table.log(0)


def test_a_loop_of_cards_ends_with_the_spirals_deeds():
    table = spell("Recover a card from your cenotaph.", cenotaphs="spell")
    table.play(*["call spell cenotaph spell"] * 40)
    with pytest.raises(grimdeck.MoveError, match="at most 40 calls and attacks"):
        table.play("call spell cenotaph spell")


def test_a_block_is_previewed_as_it_then_goes():
    lancer = card("Lancer", body="5/2", skills="pierce drain")
    table = Table(lancer, fields=("lancer", "page"), stop="go").play("attack 0")
    previews = table.match.view(1)["previews"]
    assert previews["pass"] == {"life": [5, -5], "loses": False, "varies": False, "answerable": False}
    falls = {"attacker_falls": True, "defender_falls": True}
    assert previews["block 0"]["fight"] == falls | {
        "attacker": 1,
        "defender": 2,
        "attacker_damage": 2,
        "defender_damage": 5,
        "life": [5, -2],
    }
    assert table.play("block 0", "pass", "pass").life() == [25, 18]


def test_what_a_card_does_as_it_falls_in_refresh_ends_with_that_spiral():
    martyr = card("Martyr", "When this falls, make 2 fire blessings.", "hero", body="1/2")
    strain = card("Strain", "Give a hero +0/+3, then deal 2 damage to it.", "incantation")
    table = (
        Table(martyr, strain, hands="strain", heroes="martyr").play("call strain own hero").play_to("pray")
    )
    assert (table.row(0, "arena"), table.side(0)["blessings"]) == ([], [])


def test_a_new_hero_is_not_aimed_at_the_one_that_it_replaces():
    table = spell("When called, give a friendly hero swift.", "hero", heroes="queen", stop="muster")
    assert table.play("call spell", "target own hero").row(0, "arena", "card", "skills") == [
        ("spell", ["swift"])
    ]


def test_cards_too_wordy_for_a_view_are_refused():
    notes = {f"note {number}": "x" * 2000 for number in range(30)}
    tomes = [card(f"Tome {number}") | notes for number in range(6)]
    with pytest.raises(grimdeck.SetupError, match="may have 300,000 characters"):
        Table(*tomes, hands=" ".join(f"tome-{number}" for number in range(6)))
