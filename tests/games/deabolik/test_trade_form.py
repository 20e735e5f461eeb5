"""The form from which a dialog composes an offer allows just what the rules do."""

from collections import Counter
from random import Random

import pytest

import grimdeck
from tests.games.deabolik.table import Table


def addable(form):
    drafted = Counter(form["drafted"])
    groups = Counter(item["group"] for item in form["items"] for _ in range(drafted[item["move"]]))
    return {
        item["move"]
        for item in form["items"]
        if drafted[item["move"]] < item["most"]
        and (item["group"] is None or groups[item["group"]] < form["group_limits"][item["group"]])
    }


@pytest.mark.parametrize("players", [3, 6])
def test_the_form_has_room_for_just_the_legal_items(players):
    drafts = 0
    for seed in range(3):
        match, rng = grimdeck.start("deabolik", players, seed, {"offers": 2}), Random(seed)
        while not match.over:
            seat = match.waiting_on()[0]
            view, legal = match.view(seat), match.legal_moves(seat)
            forms = {
                other: terms["form"] for other, terms in enumerate(view["terms"]) if terms and terms["form"]
            }
            if view["question"]["kind"] == "draft":
                drafts += 1
                assert addable(forms[view["offer"]["partner"]]) == set(legal) - {"send", "cancel"}
            elif view["question"]["kind"] != "reply":
                openings = [move for form in forms.values() for move in form["opening"]]
                assert openings == [move for move in legal if move.startswith("offer ")]
            match.play(seat, rng.choice(legal))
    assert drafts > 200


def test_a_haggle_starts_from_the_same_bargain_seen_from_the_other_side():
    table = Table("bury", "8 8", "").trading()
    table.play("offer 1", "give bury", "give oath", "ask horde-8", "ask soul", "lead", "send")
    form = table.match.view(1)["terms"][0]["form"]
    assert form["drafted"] == ["give soul", "give horde-8", "ask oath", "ask bury", "support"]

    table.play(*form["opening"], *form["drafted"], *form["closing"])
    offer = table.match.view(0)["offer"]
    assert (offer["sender"], offer["sent"], offer["asks"]["cards"]) == (1, True, ["bury"])


def test_the_form_gives_what_each_number_of_oaths_would_score():
    form = Table("", "", "", year=4, influence=[1, 2, 0]).trading().match.view(0)["terms"][1]["form"]
    assert form["oath_points"] == {"give": [0, 1, 2], "ask": [0, 2, 4]}
