"""H16 and H19: looking, searching and countering, which must give no secret away."""

import pytest

import grimdeck
from grimdeck.games.devacurse.trials import masked
from grimdeck.research.stepping.episode import plain_episode
from tests.games.devacurse.table import Table, card, spell

DENY = card("Deny", "Counter an incantation or flash.", "flash")
HEAL = card("Heal", "Gain 5 life.", "incantation", cost="1")


def test_one_of_the_top_cards_is_kept_unseen():
    table = spell("Look at the top 3 cards of your universe and keep one.", temples="page").play("call spell")
    assert table.moves() == ["take dust-1", "take dust-2", "take dust-3"]
    assert table.match.view(1)["sides"][0]["looking_at"] is None
    table.play("take dust-2")
    assert (table.side(0)["hand"], table.side(0)["cenotaph"]) == (
        ["dust-0", "dust-2"],
        ["dust-1", "dust-3", "spell"],
    )
    assert not any("Dust 2" in line for line in table.log(1))


def test_a_found_card_is_shown():
    table = spell("Search your universe for a Ghost.", universe="page page ghost giant").play("call spell")
    assert table.moves() == ["take ghost", "pass"]
    assert table.play("take ghost").match.view(1)["sides"][0]["hand_shown"] == ["ghost"]


def test_a_found_card_may_go_into_play():
    text = "Search your universe for a soldier and put it into play, and give it swift this spiral."
    table = spell(text, universe="page giant").play("call spell", "take giant")
    assert table.row(0, "battlefield", "card", "skills") == [("giant", ["swift"])]


@pytest.mark.parametrize(
    "text", ["Search your universe for a Ghost.", "Put a Ghost from your hand into play."]
)
def test_a_choice_among_hidden_cards_is_asked_even_when_nothing_fits(text):
    assert spell(text).play("call spell").moves() == ["pass"]


def test_a_card_from_the_hand_arrives_for_nothing():
    assert spell("Put a soldier from your hand into play.").play("call spell", "take dust-0").row(0) == [
        "dust-0"
    ]


def test_a_hand_that_was_looked_at_stays_known_to_the_looker_alone():
    table = spell("Look at the enemy's hand.", hands=("spell", "giant queen")).play("call spell")
    hand = ["dust-0", "giant", "queen"]
    assert table.side(0, of=1)["hand_seen"] == hand
    assert table.match.view(None)["sides"][1]["hand_seen"] == []
    assert "giant" not in str(table.match.events(None))
    assert all(table.match.sample(0, seed).position()["hands"][1] == hand for seed in range(3))
    assert any(table.match.sample(None, seed).position()["hands"][1] != hand for seed in range(3))


def test_closed_prayers_likewise():
    table = spell("Look at the enemy's closed prayers.", temples=("", "giant?")).play("call spell")
    assert table.side(0, of=1)["temple"][0]["card"] == "giant"
    assert table.match.view(None)["sides"][1]["temple"][0]["card"] is None
    assert all(
        table.match.sample(0, seed).position()["temples"][1][0]["card"] == "giant" for seed in range(3)
    )


def test_a_learner_remembers_a_prayer_that_it_looked_at_once_that_is_back_in_hand():
    effect = "Look at the enemy's closed prayers, then return each enemy prayer to hand."
    match = spell(effect, temples=("", "giant?")).play("call spell").match
    encoding = match._setup.encoding
    cells, hands = plain_episode(match).observation_of(0), encoding.hands
    assert cells.at(hands.start + len(match._setup.rules.cards) + match._setup.rules.numbers["giant"]) == 1


def test_a_countered_card_is_paid_for_and_does_nothing():
    table = Table(DENY, HEAL, hands=("heal", "deny"), temples="page").play("call heal")
    assert (table.question, table.moves()) == ("respond", ["call deny", "pass"])
    table.play("call deny")
    assert (table.question, table.life(), table.side(0)["cenotaph"]) == ("calling", [20, 20], ["heal"])
    assert table.row(0, "temple", "depleted") == [(True,)]


def test_a_player_is_asked_by_its_deck_list_whatever_it_holds():
    table = Table(DENY, HEAL, hands="heal page", cenotaphs=("", "deny"), temples="page")
    assert table.play("call page").question == "calling"
    assert table.play("call heal").moves() == ["pass"]
    assert table.play("pass").life() == [25, 20]


def test_a_counter_can_be_countered():
    table = Table(DENY, HEAL, hands=("heal deny", "deny"), temples="page").play(
        "call heal", "call deny", "call deny"
    )
    assert table.play_to("calling").life() == [25, 20]


def test_a_counter_needs_a_call_that_it_fits():
    table = Table(DENY, hands="deny")
    with pytest.raises(grimdeck.MoveError, match="only while a card that it counters"):
        table.play("call deny")


def test_a_countered_hero_leaves_the_old_one_in_the_arena():
    veto, king = card("Veto", "Counter a card.", "flash"), card("King", kind="hero")
    table = Table(veto, king, hands=("king", "veto"), heroes="queen", stop="muster").play(
        "call king", "call veto"
    )
    assert (table.row(0, "arena"), table.side(0)["cenotaph"]) == (["queen"], ["king"])


def test_a_look_that_makes_a_card_fall_is_finished_first():
    look = "look at the top 2 cards of your universe and keep one."
    seer = card(
        "Seer", f"If you have 5 or less cards in your universe, this has +0/-3. When this falls, {look}"
    )
    table = spell(look, cards=[seer], fields="seer").play("call spell")
    table.play(table.moves("take")[0]).play_to("calling")
    position = table.match.position()
    assert sum(len(position[zone][0]) for zone in ("universes", "hands", "cenotaphs", "battlefields")) == 10


def test_a_counter_with_an_x_is_asked_for():
    deny = card("Deny", "Counter a card with cost X or less.", "flash", "X")
    table = Table(deny, HEAL, hands=("heal", "deny"), temples=("page", "page page"))
    assert table.play("call heal", "call deny", "x 1").life() == [20, 20]


@pytest.mark.parametrize(
    "effect",
    ["Put a soldier from your hand into play.", "Search your universe for a Ghost and put it into play."],
)
def test_a_hidden_card_that_arrives_with_no_health_falls(effect):
    blight = card("Blight", "While in play, each enemy soldier has -1/-1.")
    zones = {"hands": "spell ghost", "fields": ("", "blight"), "universe": "page page ghost"}
    assert spell(effect, cards=[blight], **zones).play("call spell", "take ghost").row(0) == []


def test_a_trial_keeps_the_hand_that_was_looked_at():
    table = spell("Look at the enemy's hand.", hands=("spell", "giant queen")).play("call spell")
    duel = table.match.state()
    assert list(masked(duel, 0).sides[1].hand) == list(duel.sides[1].hand)
