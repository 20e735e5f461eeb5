"""Which bot a name stands for: one of ours, one that is installed, or `module:name`."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from grimdeck.bots.levels import BOT_NAMES
from grimdeck.engine.errors import SetupError, listed, quoted, unknown
from grimdeck.engine.reading import require
from grimdeck.match import plugins
from grimdeck.match.turn import Turn

Bot = Callable[[Turn], str]


@dataclass(frozen=True)
class Outsider:
    """A bot that is not one of ours."""

    name: str
    """That by which any process finds it."""
    move: Bot
    games: tuple[str, ...] | None
    """None if it plays them all."""

    def plays(self, game: str) -> bool:
        return self.games is None or game in self.games

    def check_game(self, game: str) -> None:
        require(self.plays(game), f"The bot {self.name} plays {listed(self.games or ())}, not {game}.")


def bot_names() -> list[str]:
    """Ours, and those that are installed. Nothing is imported."""
    return list(dict.fromkeys([*BOT_NAMES, *plugins.installed("bot")]))


def check_bot(bot: object, game: str | None = None) -> str:
    """The name by which any process finds the bot. It may import, so it is not for a request's text."""
    name = _importable_name(bot) if callable(bot) else bot
    if not isinstance(name, str) or not (":" in name or name in bot_names()):
        raise SetupError(unknown("bot", name, bot_names()))
    if name not in BOT_NAMES:
        found = find_outsider(name)
        if game is not None:
            found.check_game(game)
    return name


@cache
def find_outsider(name: str) -> Outsider:
    """Loaded once in a process, so that a bot reads its weights once."""
    with plugins.loading("bot", name):
        if name in plugins.installed("bot"):
            return as_outsider(resolve_name(plugins.target_of("bot", name, BOT_NAMES)), name)
        if not all(part.isidentifier() for part in name.replace(":", ".", 1).split(".")):
            raise SetupError("Write it as module:name, such as my_bots:greedy for greedy in my_bots.py.")
        # A console script does not look in the working folder. It goes last, so that it hides nothing.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        return as_outsider(resolve_name(name), name)


def installed_bots() -> list[Outsider]:
    return plugins.those_that_load(find_outsider, plugins.installed("bot"))


def as_outsider(given: object, name: str | None = None) -> Outsider:
    """From a function, an object that can be called, or a class of such objects."""
    move = given() if isinstance(given, type) else given
    if not callable(move):
        raise SetupError(f"A bot is a function from a Turn to a move, not {quoted(move)}.")
    games = getattr(move, "games", None)
    require(
        games is None or (isinstance(games, list | tuple) and all(isinstance(game, str) for game in games)),
        f"A bot's games must be a list of names, not {quoted(games)}.",
    )
    return Outsider(
        name or getattr(given, "__name__", type(given).__name__),
        move,
        None if games is None else tuple(games),
    )


def _importable_name(bot: object) -> str:
    name = getattr(bot, "__qualname__", "<object>")
    require(
        "<" not in name,
        f"Other processes cannot find the bot {quoted(bot)}. Give it a name at the top of a module, "
        'and pass that as "module:name".',
    )
    return f"{bot.__module__}:{name}"
