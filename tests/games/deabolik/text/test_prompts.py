"""What the table says is so: its prompts, its forecasts and its ties."""

from collections import Counter
from random import Random

import pytest

import grimdeck
from grimdeck.match.scene import scene
from tests.games.deabolik.table import Table


def prompt(table, seat=0):
    return scene(table.match, seat, "ABC").prompt


@pytest.mark.parametrize(("souls", "ending"), [(2, ", or buy, at two Souls for the first."), (1, ".")])
def test_torment_is_told_with_its_chooser_and_its_price(souls, ending):
    table = Table("ritual-of-torment", "", "", souls=[souls] * 3).play("cast ritual-of-torment")
    assert prompt(table.play_to("pick", 1), 1) == f"Torment: let Lilith choose your free Horde{ending}"


def test_a_pick_that_was_lost_to_a_card_is_not_promised():
    table = Table("call-of-followers", "", "")
    assert prompt(table) == "Your turn: cast a Unique, or go on to your pick."
    assert prompt(table.play("cast call-of-followers")) == "You have nothing to cast, so end your turn."


def test_forcing_is_offered_in_the_second_round_of_drunken_agreement():
    table = Table("", "", "", event="drunken-agreement").trading()
    assert prompt(table) == "Your turn: trade, force an alliance, or go on to your pick."
    assert prompt(table, 1) == "Lilith may trade, force an alliance or cast a Unique."
    assert prompt(table.play("force 1")) == "Your turn: trade, or go on to your pick."


def test_the_call_names_the_souls_that_defying_it_costs():
    table = Table("call-of-followers", "", "", souls=[0, 3, 0]).play("cast call-of-followers 1")
    assert prompt(table, 1).endswith("or keep it and lose two Souls.")


def test_mammon_is_told_that_he_may_abstain():
    assert "or abstain" in prompt(Table("", "", "7").play_to("table", 2), 2)


def test_the_ranking_stays_as_it_was_counted_while_tables_are_cleared():
    table = Table("7 7", "8 8", "9", tables=["staff-of-undead", "", ""]).play_to("pick-loot")
    counted = next(event["ranking"] for event in table.match.events(None) if event["type"] == "dominance")
    table.play_to("staff-of-undead")
    for match in (table.match, table.match.sample(0, 1)):
        assert (match.view(0)["ranked"], match.view(0)["ranking"]) == (True, counted)
    assert not table.play_to("uniques").match.view(0)["ranked"]


@pytest.mark.parametrize(
    ("influence", "claim"),
    [
        ([4, 1, 0], "With the most Influence, Lilith"),
        ([2, 3, 0], "Tied on Influence but gaining more in Year 6, Lilith"),
    ],
)
def test_the_overlords_claim_is_named(influence, claim):
    assert f"{claim} became Overlord" in last_words(Table("7", "", "", year=6, influence=influence))[0]


def test_a_tie_for_overlord_that_nobody_gained_in_goes_to_the_oldest():
    table = Table("7 7", "8", "", "", year=6, influence=[1, 2, 6, 6])
    assert last_words(table)[0].startswith("Tied on Influence but the oldest, Baalzebub became Overlord")
    assert table.match.view(None)["result"]["overlord_by"] == "age"


def test_a_tie_for_the_win_names_what_broke_it():
    table = Table("7", "", "", year=6, influence=[2, 2, 1])
    table.trading().play("offer 1", "give oath", "send", "accept")
    table.play("offer 2", "give oath", "send", "accept")
    assert last_words(table)[1].endswith("The tie went to the Overlord (D36). Lilith won.")
    assert prompt(table) == "You won with 16 points. The tie went to the Overlord (D36)."


def last_words(table):
    """The sentences on the Overlord and on the scores, when nobody reinforces."""
    table.play_to("reinforce").play(*["reinforce"] * table.match.players)
    return [event["text"] for event in scene(table.match, None, "ABCD").events[-2:]]


# A prompt's words, with the first words of the moves that they promise.
PROMISES = {
    "trade": {"offer"},
    "force": {"force"},
    "cast a unique": {"cast"},
    "take an available": {"take"},
    "choose your free": {"take"},
    "or buy": {"buy"},
    "horde, or stop": {"buy", "table"},
    "lay a horde": {"table"},
    "lay one more": {"table"},
    "abstain": {"abstain"},
    "counter it": {"counter"},
    "bid souls": {"bid"},
}


def check_prompt(shown):
    verbs = {move.split()[0] for move in shown.legal_moves}
    said = {
        words
        for words in PROMISES
        if words in shown.prompt.lower().replace("reinforce", "").replace("forced", "")
    }
    assert all(PROMISES[words] & verbs for words in said), shown.prompt
    assert verbs & {"offer", "force", "cast", "abstain"} <= {
        verb for words in said for verb in PROMISES[words]
    }


def check_forecasts(view, move, events, after):
    """Gives the kinds of forecast that the move put to the test."""
    seat, question, verb = view["seat"], view["question"], move.split()[0]
    paid = view["devils"][seat]["souls"] - after["devils"][seat]["souls"]
    if verb == "buy" and "price" in question and after["turn"] == seat:
        assert paid == question["price"]
        yield "price"
    if verb == "pay" and "cost" in question:
        assert paid == question["cost"]
        yield "cost"
    if verb == "done" and "pick_follows" in question:
        assert question["pick_follows"] == (after["question"]["kind"] == "pick")
        yield "pick"
    for event in events:
        if event["type"] == "dominance" and after["year"] == view["year"]:
            assert after["ranking"] == event["ranking"]
            yield "ranking"


@pytest.mark.parametrize("players", [3, 5])
def test_the_prompts_and_forecasts_of_random_games_come_true(players):
    checked = Counter()
    for seed in range(3):
        match, rng, told = grimdeck.start("deabolik", players, seed, {"offers": 1}), Random(seed), 0
        while not match.over:
            seat = match.waiting_on()[0]
            shown = scene(match, seat, "ABCDE", since=10**6)
            check_prompt(shown)
            move = rng.choice(shown.legal_moves)
            match.play(seat, move)
            events, after = match.events(None)[told:], match.view(seat)
            told += len(events)
            checked.update(check_forecasts(shown.view, move, events, after))
            if move.startswith("cast "):
                may_counter = any("counter" in match.legal_moves(other) for other in match.waiting_on())
                assert may_counter == (move.split()[1] in shown.view["counterable"])
                checked["counter"] += may_counter
    assert min(checked[kind] for kind in ("price", "pick", "ranking", "counter")) > 0
