"""Start positions, written as briefly as a test can."""

import grimdeck
from grimdeck.match.scene import scene
from tests.games.dark_trickery.subject import SUITS

HANDS = ["ash-1 ash-4 ash-follower brine-1 brine-2 star-sign", "ash-2 fang-1 fang-2 fang-3 void-1 void-sign"]


def by_gate(**counts):
    return dict.fromkeys(SUITS, 0) | counts


def position(hands=HANDS, **changes):
    return {
        "round": 1,
        "leader": 0,
        "hands": [hand.split() for hand in hands],
        "culled": [],
        "trackers": by_gate(),
        "knowledge": by_gate(),
        "closed": [],
        "elder": 4,
        "elder_deck": [1, 6, 2, 5, 3],
        "rising": "ash",
        "rising_deck": ["void", "star", "fang", "brine"],
    } | changes


def table(*moves, options=None, **changes):
    match = grimdeck.start("dark-trickery", seed=1, options=options, position=position(**changes))
    for move in moves:
        match.play(match.waiting_on()[0], move)
    return match


def previews_in(match):
    """The asked seat's moves, each with its preview."""
    now = scene(match, match.waiting_on()[0], ["Ana", "Ben"])
    return {move.text: move.preview for move in now.legal}
