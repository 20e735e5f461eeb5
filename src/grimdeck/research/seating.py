"""The learner's seat, and the bots in the other seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from grimdeck.bots.registry import Bot, as_external_bot, check_bot
from grimdeck.engine.validation import check_int, require
from grimdeck.research.codec import Codec
from grimdeck.research.stepping.episode import EpisodeFactory
from grimdeck.research.stepping.learner import ANY_SEAT, Learner

Bots = str | Bot | Sequence[str | Bot] | None


@dataclass(frozen=True)
class Seating:
    codec: Codec
    bots: list[str | Bot]
    """From the learner's left. Empty if the learner plays every seat."""
    seat: int

    def learner(self, seed: int, recorded: bool) -> Learner:
        """At its first question. Any bot but `random` needs the game to be recorded."""
        recorded = recorded or any(bot != "random" for bot in self.bots)
        factory = EpisodeFactory(self.codec._setup, self.codec._encoding, seed, recorded)
        learner = Learner(factory, self.bots, self.seat)
        learner.sit_down()
        return learner


def check_seating(codec: Codec, bots: Bots, seat: object) -> Seating:
    others = codec.players - 1
    if bots is None:
        require(seat is None, "With no bots the learner plays every seat, so it cannot be given one.")
        return Seating(codec, [], ANY_SEAT)
    given = list(bots) if isinstance(bots, list | tuple) else [bots] * others
    require(
        len(given) == others, f"Give one bot, or a list of {others} for the other seats, not {len(given)}."
    )
    place = ANY_SEAT if seat is None else check_int("The learner's seat", seat, 0, others)
    return Seating(codec, [_check_bot(bot, codec.game) for bot in given], place)


def _check_bot(bot: object, game: str) -> str | Bot:
    if not callable(bot):
        return check_bot(bot, game)
    external = as_external_bot(bot)
    external.check_game(game)
    return external.move
