"""Previews, held against what then happens."""

from collections import Counter
from random import Random

import pytest

import grimdeck
from tests.games.devacurse.table import Table, card

MOTH = card("Moth", "When this falls, deal 2 damage to the enemy.", body="1/1")
INTERVENTIONS = ("call", "deplete", "sacrifice")


def test_a_block_is_previewed_with_what_the_fallen_card_does():
    table = Table(MOTH, fields=("moth", "giant"), life=(20, 2), stop="go").play("attack 0")
    previews = table.match.view(1)["previews"]
    assert (previews["block 0"]["fight"]["life"], previews["block 0"]["loses"]) == ([0, -2], True)
    assert not previews["pass"]["loses"]


def test_a_heros_attack_is_previewed_with_its_own_ability():
    king = card("King", "When this attacks, give this +2/+0.", "hero")
    assert Table(king, heroes="king", stop="hero-go").match.view(0)["previews"]["attack"]["life"] == [0, -4]


def test_the_rivals_choice_of_target_is_taken_at_its_worst():
    wasp = card("Wasp", "When this falls, deal 5 damage to an enemy soldier.", body="1/1")
    table = Table(wasp, fields=("wasp", "page giant page"), stop="go").play("attack 0")
    preview = table.match.view(1)["previews"]["block 1"]
    assert (preview["varies"], preview["fight"]["defender_falls"]) == (True, True)


@pytest.mark.parametrize(("cost", "answerable"), [("2", True), ("3", False)])
def test_a_flash_that_the_rival_might_hold_and_pay_for_is_warned_of(cost, answerable):
    bolt = card("Bolt", "Destroy a soldier.", "flash", cost)
    table = Table(bolt, hands="bolt", temples="page", fields=("page", "giant"), stop="go").play("attack 0")
    for seed in range(10):
        previews = table.match.sample(1, seed).view(1)["previews"]
        assert (previews["block 0"]["answerable"], previews["pass"]["answerable"]) == (answerable, False)


def in_play(view):
    return {piece["id"] for side in view["sides"] for piece in side["battlefield"] + side["arena"]}


def play_out_attack(match, seat, move, rng):
    """The rival does anything at all, unless the preview said that it might. Gives the two fighters' ids."""
    view = match.view(seat)
    own, rival = view["sides"][seat], view["sides"][1 - seat]
    fight = view["fight"] or {"attacker": own["arena"][0]["id"], "defender": rival["guardian"]}
    if move.startswith("block"):
        fight["defender"] = own["battlefield"][int(move.split()[1])]["id"]
    quiet = {seat, 1 - seat} if view["previews"][move]["answerable"] else {seat}
    match.play(seat, move)
    while not match.over and match.view(None)["question"]["kind"] in ("flashes", "aim", "discard"):
        asked = match.waiting_on()[0]
        legal = match.legal_moves(asked)
        match.play(
            asked, rng.choice([m for m in legal if asked not in quiet or not m.startswith(INTERVENTIONS)])
        )
    return fight


def check_attack(match, seat, move, rng):
    before = match.view(seat)
    preview, told = before["previews"][move], len(match.events(seat))
    fighters = play_out_attack(match, seat, move, rng)
    life, fallen = [0, 0], set()
    for event in match.events(seat)[told:]:
        if event["type"] == "spiral":
            break
        if event["type"] == "life":
            life[event["seat"]] += event["amount"]
        if event["type"] in ("bury", "return"):
            fallen.add(event["id"])
    lost = match.winners() == [1 - seat] and match.view(seat)["spiral"] == before["spiral"]
    assert preview["loses"] or not lost
    if not preview["varies"]:
        assert (lost, life) == (preview["loses"], preview.get("fight", preview)["life"])
    for role, fighter in fighters.items() if "fight" in preview else []:
        is_own = fighter in in_play({"sides": [before["sides"][seat]]})
        foretold, fell = preview["fight"][f"{role}_falls"], fighter in fallen
        assert foretold == fell or (preview["varies"] and foretold == is_own)


def check_payment(match, seat, move, _):
    told = len(match.events(seat))
    pays = match.view(seat)["previews"][move]["pays"]
    match.play(seat, move)
    assert pays == next(
        (event["prayers"] for event in match.events(seat)[told:] if event["type"] == "pay"), []
    )


@pytest.mark.parametrize("decks", [["fire", "earth"], ["water", "wind"], ["metal", "fire"]])
def test_every_preview_of_random_games_comes_true(decks):
    checked = Counter()
    for seed in range(4):
        match, rng = grimdeck.start("devacurse", seed=seed, options={"decks": decks}), Random(seed)
        while not match.over:
            seat = match.waiting_on()[0]
            for move, preview in match.view(seat)["previews"].items():
                if "pays" not in preview or rng.random() < 0.1:
                    (check_payment if "pays" in preview else check_attack)(match.clone(), seat, move, rng)
                    checked.update(key for key in ("pays", "life", "fight") if key in preview)
            # A player who spends prayers at random never has a board.
            useful = [m for m in match.legal_moves(seat) if not m.startswith(("deplete", "sacrifice"))]
            match.play(seat, rng.choice(useful[:-1] if len(useful) > 1 and rng.random() < 0.8 else useful))
    assert min(checked[key] for key in ("pays", "life", "fight")) >= 10


def test_what_chance_decides_has_no_preview():
    wasp = card("Wasp", "When this blocks, deal 5 damage to a random soldier or player.")
    table = Table(wasp, fields=("page", "wasp"), stop="go").play("attack 0")
    assert list(table.match.view(1)["previews"]) == ["pass"]
