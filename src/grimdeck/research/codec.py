"""Converts between one set-up of a game and NumPy: its action numbers, and its observations' layout."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from grimdeck.engine.chance import FOR_SAMPLES, seeded
from grimdeck.engine.encoding import Cells
from grimdeck.engine.errors import MoveError, quoted
from grimdeck.engine.validation import check_object, is_int, require
from grimdeck.match.match import Match
from grimdeck.match.registry import find_game
from grimdeck.match.setup import Setup, check_setup
from grimdeck.match.turn import Turn
from grimdeck.research.stepping.episode import Episode, episode_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


@dataclass(frozen=True)
class FieldInfo:
    """A named part of the observation. Each cell is a whole number from 0 to `high`."""

    start: int
    shape: tuple[int, ...]
    high: int
    meaning: str


class Codec:
    """The action numbers and observations of one game, player count and set of options.

    Names with a leading underscore are for grimdeck's own layers, and are no part of the public surface.
    """

    def __init__(
        self, game: str, players: int | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        if options is not None:
            options = find_game(game).open_files(dict(check_object("The options", options)))
        self._setup = setup = check_setup(game, players, options)
        self._options = options
        self._encoding = setup.encoding
        self._speller = setup.begin(0, None)
        self.game, self.players, self.version = setup.game.name, setup.players, self._encoding.version
        self.size = self._encoding.size
        """The length of an observation."""
        self.moves = tuple(self._speller.spell(action) for action in self._encoding.actions)
        """The text of each action, by its number."""
        self.fields = {
            each.name: FieldInfo(
                each.start, (each.lines, each.width)[each.lines == 1 :], each.high, each.meaning
            )
            for each in self._encoding.fields
        }

    def __repr__(self) -> str:
        sizes = f"{len(self.moves)} actions, observations of {self.size}"
        return f"<Codec v{self.version} of {self.game} for {self.players}: {sizes}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self.game, self.players, self._options)

    def __deepcopy__(self, memo: object) -> "Codec":
        return self

    @cached_property
    def signature(self) -> str:
        """Equal for two codecs if one's policy can read the other's observations and actions."""
        layout = [[name, field.shape] for name, field in self.fields.items()]
        text = json.dumps([self.game, self.version, self.moves, layout])
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def high(self) -> Observation:
        """The most that each cell of an observation can be."""
        fields = self._encoding.fields
        highs = np.array([max(1, field.high) for field in fields], np.float32)
        return highs.repeat([field.lines * field.width for field in fields])

    def spell(self, action: object) -> str:
        """The move that has this number."""
        return self.moves[self._check_number(action)]

    def parse(self, move: str) -> int:
        """The number of a move, legal or not."""
        number = self._encoding.numbers.get(self._speller.parse(move))
        if number is None:
            raise MoveError(f"{quoted(move)} has no number, since it is never legal with these options.")
        return number

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """An observation, or a batch of them, as one shaped view for each field."""
        *batch, size = np.shape(observations) or [0]
        require(size == self.size, f"An observation of {self.game} has {self.size} cells here, not {size}.")
        pieces = np.split(observations, [field.start for field in self.fields.values()][1:], axis=-1)
        shaped = zip(self.fields.items(), pieces, strict=True)
        return {name: piece.reshape(*batch, *field.shape) for (name, field), piece in shaped}

    def observe(self, game: Match | Turn, seat: int | None = None) -> dict[str, NDArray[Any]]:
        """The `observation` and `action_mask` of a seat in a match, or of a bot at its turn."""
        if isinstance(game, Turn):
            self._check_setup(game._info.setup)
            # The encoding reads nothing that is hidden from the seat, so any world that fits will do.
            world = game._info.sampler.any_world(seeded(0, FOR_SAMPLES))
            return seen_by(Episode(self._encoding, world, game._log, None), game.seat)
        require(isinstance(game, Match), f"observe needs a Match and a seat, or a Turn, not {quoted(game)}.")
        self._check_setup(game._setup)
        return seen_by(episode_of(self._encoding, game), game._check_seat(seat))

    def _check_setup(self, setup: Setup) -> None:
        require(setup == self._setup, f"{self!r} was made for another game, player count or set of options.")

    def _check_number(self, action: object) -> int:
        if isinstance(action, np.ndarray) and action.shape == ():
            action = action.item()
        if not is_int(action) or not 0 <= action < len(self.moves):
            given = quoted(int(action) if is_int(action) else action)
            raise MoveError(f"There is no action {given}. The actions are 0 to {len(self.moves) - 1}.")
        return int(action)

    def _check_legal(self, episode: Episode, seat: int, action: object) -> int:
        """The number of a legal action."""
        number = action if type(action) is int else self._check_number(action)
        if not episode.allows(seat, number):
            self._refuse(episode, seat, number)
        return number

    def _refuse(self, episode: Episode, seat: int, number: int) -> NoReturn:
        named, state = f"Action {number}, {quoted(self.spell(number))},", episode.state
        if state.to_move() < 0:
            raise MoveError(f"{named} comes after the end of the game.")
        if seat not in state.waiting_on():
            raise MoveError(f"{named} comes after a bot failed to move. Call reset().")
        why = self._setup.game.why_not(state, seat, self._encoding.actions[number])
        raise MoveError(f"{named} is masked. {why}")


def seen_by(episode: Episode, seat: int) -> dict[str, NDArray[Any]]:
    return {
        "observation": as_observation(episode.observation_of(seat)),
        "action_mask": as_mask(episode.mask_of(seat)),
    }


def as_bytes(cells: Cells) -> NDArray[np.uint8]:
    """A read-only view."""
    buffer: Any = cells.values  # Before Python 3.12, NumPy's types know only the standard buffers.
    return np.frombuffer(buffer, np.uint8)


def as_observation(cells: Cells) -> Observation:
    return np.array(cells.values, np.float32)


def as_mask(cells: Cells) -> Mask:
    return np.array(cells.values, np.int8)
