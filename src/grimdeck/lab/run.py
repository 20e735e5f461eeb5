"""A run: a checked set-up, from which each game follows by its index alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import grimdeck
from grimdeck.bots import check_bot
from grimdeck.engine.errors import SetupError
from grimdeck.match.catalogue import find_game


@dataclass(frozen=True)
class Run:
    game: str
    players: int
    options: dict[str, Any]
    bots: tuple[str, ...]
    games: int
    seed: int

    def seating(self, index: int) -> list[int]:
        """For each seat, its place in `bots`. Every game moves every bot on by one seat."""
        return [(seat - index) % len(self.bots) for seat in range(self.players)]

    def seeds(self, index: int) -> tuple[int, int]:
        """A game's own seed and its bots'. They are hashed, so that runs with near seeds share no game."""
        digest = blake2b(f"{self.seed}/{index}".encode(), digest_size=16).digest()
        return int.from_bytes(digest[:8]) >> 1, int.from_bytes(digest[8:]) >> 1


def plan_run(
    game: str,
    *,
    bots: Sequence[str],
    games: int,
    seed: int,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Run:
    """Checks everything, so that no run fails on its input after the first game."""
    rules = find_game(game)
    if not bots:
        raise SetupError("Name at least one bot.")
    bots = [check_bot(bot, rules.name) for bot in bots]
    if games < 1:
        raise SetupError(f"A run needs at least one game, not {games}.")
    if players is None:
        players = min(max(rules.default_players, len(bots)), rules.max_players)
    match = grimdeck.start(game, players=players, seed=seed, options=dict(options or {}))
    if len(bots) > players:
        raise SetupError(f"{len(bots)} bots are named, but the table has only {players} seats.")
    return Run(match.game, players, dict(match.options), tuple(bots), games, seed)
