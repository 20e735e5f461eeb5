"""`Turn`, the argument that a user's bot is called with."""

from copy import deepcopy
from functools import cached_property

from grimdeck.engine.audience import only
from grimdeck.engine.chance import FOR_SAMPLES, seeded
from grimdeck.engine.log import Json
from grimdeck.match.match import Match, sampled_match


class Turn:
    """One seat's question, and what that seat knows. It keeps no way back to the match.

    Names with a leading underscore are for grimdeck's own layers, and are no part of the public surface.
    """

    def __init__(self, match: Match, seat: int, seed: int) -> None:
        self.game = match.game
        self.players = match.players
        self.seat = seat
        self.seed = seed
        """The bot's own, and new at each turn. A bot that takes all its luck from it can be repeated."""
        self.legal_moves = match.legal_moves(seat)
        self._info = match._beliefs.information_set(seat, whole_view=True)
        self._log = match._log.remembered_by(only(seat))
        self._chance = seeded(seed, FOR_SAMPLES)

    def __repr__(self) -> str:
        return f"<Turn of seat {self.seat} in {self.game}, with {len(self.legal_moves)} legal moves>"

    @cached_property
    def options(self) -> Json:
        """Every option with its value, defaults included."""
        return deepcopy(self._info.setup.options)

    @cached_property
    def view(self) -> Json:
        """What the seat knows now."""
        return deepcopy(self._info.view)

    @cached_property
    def events(self) -> list[Json]:
        """All that the seat saw happen."""
        return self._log.seen_by(only(self.seat))

    def sample(self) -> Match:
        """A match that fits all that the seat knows, with the rest drawn anew at each call."""
        return sampled_match(self._info.setup, self._info.sampler.draw(self._chance), self._log.clone())
