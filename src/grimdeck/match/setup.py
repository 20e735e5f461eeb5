"""All that decides a game before its first move."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grimdeck.engine.chance import FOR_DEALING, SEED_BITS, seeded
from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.game import Game
from grimdeck.engine.log import Json, Log
from grimdeck.engine.reading import is_whole
from grimdeck.engine.state import State
from grimdeck.match.catalogue import find_game


@dataclass(frozen=True)
class Setup:
    game: Game[Any]
    players: int
    options: Json

    @cached_property
    def rules(self) -> Any:
        return self.game.rules_for(self.options)

    def begin(self, seed: int, log: Log | None) -> State:
        state: State = self.game.begin(self.players, self.rules, seeded(seed, FOR_DEALING), log)
        return state

    def begin_at(self, position: object, seed: int, log: Log) -> State:
        chance = seeded(seed, FOR_DEALING)
        state: State = self.game.begin_at(position, self.players, self.rules, chance, log)
        return state


def check_setup(name: object, players: object, options: object, position: object = None) -> Setup:
    """None stands for the game's usual number of players, or its default options."""
    game = find_game(name)
    count = game.check_players(game.default_players if players is None else players)
    return Setup(game, count, game.check_options(count, {} if options is None else options, position))


def check_seed(seed: object) -> int:
    """None stands for a fresh seed from the operating system."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if not is_whole(seed) or not 0 <= int(seed) < 1 << SEED_BITS:
        raise SetupError(f"A seed must be a whole number from 0 to 2**{SEED_BITS} - 1, not {quoted(seed)}.")
    return int(seed)
