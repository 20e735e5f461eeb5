"""A game, its number of players and its options: everything but the seed that is fixed before play."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any

from grimdeck.engine.cells import Cells
from grimdeck.engine.chance import FOR_DEALING, seeded
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.game import Game, option_of_kind
from grimdeck.engine.log import Json, Log
from grimdeck.engine.state import State
from grimdeck.engine.validation import check_seat
from grimdeck.match.registry import find_game


@dataclass(frozen=True)
class Setup:
    game: Game[Any]
    players: int
    options: Json

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.game.name, self.game.rules_version, self.players, json.dumps(self.options))

    def __deepcopy__(self, memo: object) -> "Setup":
        return self

    @cached_property
    def rules(self) -> Any:
        return self.game.rules_for(self.options)

    @cached_property
    def encoding(self) -> Encoding[Any]:
        return self.game.encoding(self.players, self.rules)

    def begin(self, seed: int, log: Log | None) -> State:
        state: State = self.game.begin(self.players, self.rules, seeded(seed, FOR_DEALING), log)
        return state

    def begin_at(self, position: object, seed: int, log: Log) -> State:
        chance = seeded(seed, FOR_DEALING)
        state: State = self.game.begin_at(position, self.players, self.rules, chance, log)
        return state

    def information_key(self, state: State, given: object) -> bytes:
        seat, cells = check_seat(given, self.players), Cells(self.encoding.size)
        self.encoding.observe_into(state, seat, state.log, cells)
        known = str([seat, state.actions(seat)]).encode() + bytes(cells.words)
        return blake2b(known, digest_size=16).digest()


def _unpickled(name: str, rules_version: int, players: int, options: str) -> Setup:
    return _shared(_game_as_of(name, rules_version), players, options)


@lru_cache(maxsize=128)
def _shared(game: Game[Any], players: int, options: str) -> Setup:
    """A worker is sent many states of one table, and should read its cards once."""
    return Setup(game, players, json.loads(options))


def _game_as_of(name: object, rules_version: int | None) -> Game[Any]:
    game = find_game(name)
    return game if rules_version is None or rules_version == game.rules_version else game.as_of(rules_version)


def _count_of(game: Game[Any], players: object) -> int:
    return game.check_players(game.default_players if players is None else players)


def as_played(game: Game[Any], options: Json) -> Json:
    """Settled options less what cannot change play, such as a card's emblem, to compare set-ups by."""
    options = game.less_usual_rules(options)
    if game.workshop is None:
        return options
    sheet = option_of_kind(game, "sheet")
    return options | {
        sheet: [game.workshop.describe(row) for row in game.workshop.check_rows(options[sheet])]
    }


def check_setup(
    name: object, players: object, options: object, position: object = None, rules_version: int | None = None
) -> Setup:
    """None stands for the game's usual number of players, its default options, or its newest rules."""
    game = _game_as_of(name, rules_version)
    if players is None and isinstance(position, Mapping) and isinstance(position.get("hands"), list | tuple):
        players = len(position["hands"])
    count = _count_of(game, players)
    return Setup(game, count, game.check_options(count, {} if options is None else options, position))


def pooled_setup(game: Game[Any], players: object, given: Json, position: object, pool: Json) -> Setup:
    """With the game's `card_pool_options`. Default decks need not be in the pool."""
    if pool and position is None and given.get(option_of_kind(game, "decks")) is None:
        setup = Setup(game, _count_of(game, players), game.check_each_option(given))
    else:
        setup = check_setup(game.name, players, given, position)
    return _shared(game, setup.players, json.dumps(setup.options | pool))
