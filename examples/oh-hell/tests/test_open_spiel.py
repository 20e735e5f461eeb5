"""The same deals, played side by side with OpenSpiel's `oh_hell`."""

import random

import pyspiel
import pytest

import grimdeck

SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}
RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def card(theirs):
    return f"{RANKS.get(theirs[1], theirs[1])} of {SUITS[theirs[0]]}"


def move(theirs):
    return f"bid {theirs}" if theirs.isdigit() else f"play {card(theirs)}"


def deal(state, players, rng):
    """Lets OpenSpiel deal, and gives that as our position."""
    draws = []
    while state.is_chance_node():
        action = rng.choice(state.legal_actions())
        draws.append(state.action_to_string(action))
        state.apply_action(action)
    _tricks, dealer, *cards, turned = draws
    hands = [[card(name) for name in cards[seat::players]] for seat in range(players)]
    return {"dealer": int(dealer), "turned": card(turned), "hands": hands}


@pytest.mark.parametrize("players", range(3, 8))
def test_legal_moves_and_scores_agree(players):
    rng = random.Random(players)
    for tricks in range(1, 51 // players + 1):
        game = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": tricks})
        for _ in range(20):
            theirs, options = game.new_initial_state(), {"cards": tricks, "rounds": 1}
            ours = grimdeck.start("oh-hell", players, options=options, position=deal(theirs, players, rng))
            while not theirs.is_terminal():
                seat = theirs.current_player()
                actions = {move(theirs.action_to_string(each)): each for each in theirs.legal_actions()}
                assert ours.waiting_on() == [seat]
                assert sorted(ours.legal_moves(seat)) == sorted(actions)
                chosen = rng.choice(list(actions))
                ours.play(seat, chosen)
                theirs.apply_action(actions[chosen])
            assert ours.over
            assert ours.scores() == theirs.returns()
