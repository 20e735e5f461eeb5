"""Actions and their spelling. An action is its verb's number plus the card or suit that it names."""

from typing import Final

from grimdeck.engine.errors import MoveError, unknown
from grimdeck.games.dark_trickery.rules.cards import CARD_NAMES, SUIT_NAMES

PLAY: Final = 0
CULL: Final = 40
DONE: Final = 80
MOVE: Final = 81
LEAVE: Final = 86

SPELLINGS: Final = [
    *[f"play {card}" for card in CARD_NAMES],
    *[f"cull {card}" for card in CARD_NAMES],
    "done",
    *[f"move {suit}" for suit in SUIT_NAMES],
    "leave",
]
_ACTIONS: Final = {text: action for action, text in enumerate(SPELLINGS)}


def parse(text: str) -> int:
    if text not in _ACTIONS:
        raise MoveError(unknown("move", text, SPELLINGS))
    return _ACTIONS[text]
