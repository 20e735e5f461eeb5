"""Converts between a game and NumPy: its action numbers, and its observations' layout."""

import hashlib
import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from grimdeck.engine.cells import Cells
from grimdeck.engine.chance import FOR_SAMPLES, seeded
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.errors import MoveError, SetupError, quoted
from grimdeck.engine.feature_tables import FeatureTables
from grimdeck.engine.game import Game
from grimdeck.engine.log import Json
from grimdeck.engine.state import State
from grimdeck.engine.validation import check_object, check_seat, is_int, require
from grimdeck.match.match import Match
from grimdeck.match.registry import find_game
from grimdeck.match.setup import Setup, pooled_setup
from grimdeck.match.turn import Turn
from grimdeck.research.stepping.episode import EncodedSetup, Episode, episode_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

_MOST_TABLES_KEPT = 256


@dataclass(frozen=True)
class FieldInfo:
    """A named part of the observation. Each cell is a whole number from 0 to `high`."""

    start: int
    shape: tuple[int, ...]
    high: int
    meaning: str


class Codec:
    """The action numbers and observations of one game, player count and set of options, whatever the decks.

    Names with a leading underscore are for grimdeck's own layers, and are no part of the public surface.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        options: Mapping[str, Any] | None = None,
        position: Any = None,
    ) -> None:
        require(sys.byteorder == "little", "Observations need a little-endian processor.")
        self._game: Game[Any] = find_game(game)
        given = dict(check_object("The options", {} if options is None else options))
        self._options: Json = copy_of(self._game.open_files(given))
        self._position = copy_of(position)
        self._pool_options = self._game.card_pool_options(self._options)
        self._pool = pooled_setup(self._game, players, self._options, position, self._pool_options)
        self._encoding = self._pool.encoding
        self._tables: dict[int, EncodedSetup] = {}
        self.game, self.players, self.version = self._game.name, self._pool.players, self._encoding.version
        self.size = self._encoding.size
        """The length of an observation."""
        self.fields = _fields_of(self._encoding)
        self._action_count = len(self._encoding.actions)

    def __repr__(self) -> str:
        sizes = f"{self._action_count} actions, observations of {self.size}"
        return f"<Codec v{self.version} of {self.game} for {self.players}: {sizes}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self.game, self.players, self._options, self._position)

    def __deepcopy__(self, memo: object) -> "Codec":
        return self

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """The text of each action, by its number."""
        return tuple(map(self._speller.spell, self._encoding.actions))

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

    @property
    def cards(self) -> tuple[str, ...]:
        """The slug of each card of a sheet, by its number in observations."""
        return tuple(self._feature_tables.cards)

    @cached_property
    def card_features(self) -> dict[str, NDArray[np.float32]]:
        """Columns that describe each of `cards`. Every sheet has the same ones."""
        return _columns(list(self._feature_tables.cards.values()), np.float32)

    @cached_property
    def move_features(self) -> dict[str, NDArray[np.int64]]:
        """Columns that give the parts of each of `moves`, with -1 for a part that it lacks."""
        return _columns(self._feature_tables.moves, np.int64)

    def spell(self, action: object) -> str:
        """The move that has this number."""
        return self._speller.spell(self._encoding.actions[self._check_number(action)])

    def parse(self, move: str) -> int:
        """The number of a move, legal or not."""
        number = self._encoding.number_of(self._speller.parse(move))
        if number < 0:
            raise MoveError(f"{quoted(move)} has no number, since it is never legal with these options.")
        return number

    def action_in(self, state: State, number: object) -> int:
        """The action by which a bare state knows the move of this number."""
        if not isinstance(state, State):
            raise SetupError(f"action_in needs a bare state, as from match.state(), not {quoted(state)}.")
        action = self._table_of(state).encoding.action_of(self._check_number(number))
        if action < 0:
            raise MoveError(f"{quoted(self.spell(number))} names a card that this game lacks.")
        return action

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """An observation, or a batch of them, as one shaped view for each field."""
        *batch, size = np.shape(observations) or [0]
        require(size == self.size, f"An observation of {self.game} has {self.size} cells here, not {size}.")
        pieces = np.split(observations, [field.start for field in self.fields.values()][1:], axis=-1)
        shaped = zip(self.fields.items(), pieces, strict=True)
        return {name: piece.reshape(*batch, *field.shape) for (name, field), piece in shaped}

    def observe(self, game: Match | State | Turn, seat: int | None = None) -> dict[str, NDArray[Any]]:
        """The `observation` and `action_mask` of a seat in a match or bare state, or of a bot at its turn."""
        if isinstance(game, Turn):
            if seat is not None and check_seat(seat, self.players) != game.seat:
                raise MoveError(f"This Turn knows only what seat {game.seat} does, not seat {seat}.")
            # The encoding reads nothing that is hidden from the seat, so any world that fits will do.
            world = game._info.sampler.any_world(seeded(0, FOR_SAMPLES))
            return seen_by(Episode(self._encoded(game._info.setup), world, game._log), game.seat)
        if isinstance(game, Match):
            episode = episode_of(self._encoded(game._setup), game)
        elif isinstance(game, State):
            episode = Episode(self._table_of(game), game, game.log)
        else:
            raise SetupError(f"observe needs a Match or a state, and a seat, or a Turn, not {quoted(game)}.")
        return seen_by(episode, check_seat(seat, self.players))

    @cached_property
    def _speller(self) -> State:
        return self._pool.begin(0, None)

    @cached_property
    def _feature_tables(self) -> FeatureTables:
        return self._game.feature_tables(self._pool.rules, self._encoding.actions)

    def _table_of(self, state: State) -> EncodedSetup:
        """A plug-in's clone may have dropped its set-up."""
        if state.table_setup is None:
            require(type(state) is type(self._speller), f"{self!r} was made for another game.")
        return self._encoded(state.table_setup or self._pool)

    def _encoded(self, setup: Setup) -> EncodedSetup:
        """Raises `SetupError` unless the set-up has these actions and this layout."""
        if id(setup) not in self._tables:
            if len(self._tables) == _MOST_TABLES_KEPT:
                self._tables.clear()
            self._tables[id(setup)] = EncodedSetup(setup, self._encoding_for(setup), self)
        return self._tables[id(setup)]

    def _encoding_for(self, setup: Setup) -> Encoding[Any]:
        other = f"{self!r} was made for another game, player count or set of options"
        require((setup.game.name, setup.players) == (self.game, self.players), f"{other}.")
        encoding, options = self._encoding, setup.options | self._pool_options
        if options != self._pool.options:
            encoding = Setup(setup.game, setup.players, options).encoding
            require(encoding.actions == self._encoding.actions, f"{other}: these have other actions.")
            changed = _first_misfit(_fields_of(encoding), self.fields)
            require(changed is None, f"{other}: the field {changed} differs.")
        return encoding.for_table(setup.rules)

    def _check_number(self, action: object) -> int:
        if isinstance(action, np.ndarray) and action.shape == ():
            action = action.item()
        count = self._action_count
        if not is_int(action) or not 0 <= action < count:
            given = quoted(int(action) if is_int(action) else action)
            wrong_type = "" if is_int(action) else f" Give an int, not a {type(action).__name__}."
            raise MoveError(f"There is no action {given}. The actions are 0 to {count - 1}.{wrong_type}")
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
        action = episode.encoding.action_of(number)
        why = self._game.why_not(state, seat, action) if action >= 0 else "That card is not in this game."
        raise MoveError(f"{named} is masked. {why}")


def copy_of(given: Any) -> Any:
    """Options and positions are read again later, when the caller may have changed its own."""
    if isinstance(given, Mapping):
        return {key: copy_of(value) for key, value in given.items()}
    return [copy_of(each) for each in given] if isinstance(given, list | tuple) else given


def _fields_of(encoding: Encoding[Any]) -> dict[str, FieldInfo]:
    return {
        each.name: FieldInfo(each.start, (each.lines, each.width)[each.lines == 1 :], each.high, each.meaning)
        for each in encoding.fields
    }


def _first_misfit(needed: Mapping[str, FieldInfo], present: Mapping[str, FieldInfo]) -> str | None:
    for name in {**needed, **present}:
        one, other = needed.get(name), present.get(name)
        if (
            not one
            or not other
            or (one.start, one.shape) != (other.start, other.shape)
            or one.high > other.high
        ):
            return name
    return None


def _columns(rows: list[Any], dtype: type) -> dict[str, NDArray[Any]]:
    return {name: np.array([row[name] for row in rows], dtype) for name in (rows[0] if rows else ())}


def seen_by(episode: Episode, seat: int) -> dict[str, NDArray[Any]]:
    return {
        "observation": as_observation(episode.observation_of(seat)),
        "action_mask": mask_of(episode, seat),
    }


def mask_of(episode: Episode, seat: int) -> Mask:
    mask = np.zeros(len(episode.encoding.actions), np.int8)
    mask.put(episode.numbers(seat), 1)
    return mask


def as_bytes(cells: Cells) -> NDArray[np.uint8]:
    """A read-only view."""
    buffer: Any = cells.words  # Before Python 3.12, NumPy's types know only the standard buffers.
    return np.frombuffer(buffer, np.uint8, cells.size)


def as_observation(cells: Cells) -> Observation:
    return as_bytes(cells).astype(np.float32)
