"""Previews, held against what then happens."""

from random import Random

import pytest

import grimdeck
from tests.games.dark_trickery.table import by_gate, previews_in, table


def test_a_led_follower_is_previewed_as_it_goes_if_anyone_follows_suit():
    match = table(trackers=by_gate(ash=11))
    view = match.view(0)
    assert view["previews"]["ash-follower"].items() >= {"step": 2, "loses": True, "if_followed": True}.items()
    assert "Ash reaches the dark (if followed) and all is lost" in previews_in(match)["play ash-follower"]
    match.play(0, "play ash-follower")
    assert match.view(None)["winning"]["loses"]
    match.play(1, "play ash-2")
    assert match.over


def test_a_follower_that_nobody_can_follow_creeps_one():
    match = table(
        "play brine-1",
        "play fang-1",
        hands=["brine-1 brine-follower ash-1 ash-2 ash-3 ash-4", "fang-1 fang-2 fang-3 fang-4 fang-5 fang-6"],
    )
    preview = match.view(0)["previews"]["brine-follower"]
    assert preview.items() >= {"reason": "lone-follower", "step": 1, "if_followed": False}.items()


def test_a_card_that_could_be_beaten_names_the_worst_card_to_beat_it():
    match = table(trackers=by_gate(ash=12))
    view = match.view(0)
    assert (view["previews"]["ash-4"]["step"], view["previews"]["ash-4"]["loses"]) == (-1, False)
    assert view["previews"]["ash-4"]["worst"] == {"card": "ash-5", "gate": "ash", "step": 1, "loses": True}
    assert previews_in(match)["play ash-4"].endswith("At worst, Ash 5 wins and all is lost.")


def outcome(match, seat, card, rng):
    """The card that takes the trick, its tracker's step, and whether that loses the game."""
    told = len(match.events(None))
    match.play(seat, f"play {card}")
    while "trick" not in (types := [event["type"] for event in match.events(None)[told:]]):
        asked = match.waiting_on()[0]
        match.play(asked, rng.choice(match.legal_moves(asked)))
    trick, *later = match.events(None)[told + types.index("trick") :]
    if trick["shut"]:
        return trick["card"], 0, False
    return trick["card"], later[0]["now"] - later[0]["was"], later[0]["now"] == match.options["track"]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_no_trick_of_random_games_goes_worse_than_its_preview(players):
    reached = set()
    for seed in range(12):
        match, rng = grimdeck.start("dark-trickery", players, seed, {"track": 5}), Random(seed)
        while not match.over:
            seat = match.waiting_on()[0]
            for card, preview in match.view(seat)["previews"].items():
                taker, step, loses = outcome(match.clone(), seat, card, rng)
                worst = preview.get("worst", preview)
                assert worst["loses"] or (not loses and step <= worst["step"])
                if taker == preview["card"] and not preview["if_followed"]:
                    assert (step, loses) == (preview["step"], preview["loses"])
                if (taker, step, loses) == (worst["card"], worst["step"], worst["loses"]):
                    reached |= {key for key in ("worst", "if_followed", "loses") if preview.get(key)}
            match.play(seat, rng.choice(match.legal_moves(seat)))
    assert reached == {"worst", "if_followed", "loses"}
