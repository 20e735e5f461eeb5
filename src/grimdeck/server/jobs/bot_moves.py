"""Chooses a bot's move at a table.

A job is sent the whole record, so any worker can take it. A worker keeps its last few matches, and with them
what each seat has worked out, and so plays only the moves that are new to it.
"""

import json
import traceback
from typing import Any

import grimdeck
from grimdeck import Match
from grimdeck.bots.deadline import Deadline
from grimdeck.bots.suggestion import suggest_within
from grimdeck.engine.errors import BotError, GrimdeckError
from grimdeck.server import limits

_recent: dict[str, tuple[Match, list[Any]]] = {}
"""By a record's header, its match and the moves played in it. The longest unused comes first."""


def bot_move(record: dict[str, Any], seat: int, bot: str, seed: int) -> str:
    deadline = Deadline(limits.THINKING_SECONDS)
    try:
        return suggest_within(deadline, match_of(record), seat, bot, seed)
    except BotError as error:
        raise GrimdeckError(_without_cards(error, len(record["moves"]))) from None


def match_of(record: dict[str, Any]) -> Match:
    header, moves = json.dumps({**record, "moves": None}), record["moves"]
    # Taken out while it is played on, so that a failure leaves nothing half done.
    match, played = _recent.pop(header, (None, []))
    # Tables with the same deal share a header, and sealed answers may be asked for out of order.
    if match is None or moves[: len(played)] != played:
        match = grimdeck.load(record)
    else:
        for seat, move in moves[len(played) :]:
            match.play(seat, move)
    _recent[header] = match, moves
    if len(_recent) > limits.MATCHES_PER_WORKER:
        del _recent[next(iter(_recent))]
    return match


def _without_cards(error: BotError, moves: int) -> str:
    """For the log, which a host who is playing may read. A move or an exception's message may name a card."""
    fault = f"The bot {error.bot} failed after {moves} moves, with the seed {error.seed}."
    if (cause := error.__cause__) is None:
        return f"{fault} Its answer was not a legal move."
    frames = "".join(traceback.format_tb(cause.__traceback__)).rstrip()
    return f"{fault} It raised {type(cause).__name__}:\n{frames}"
