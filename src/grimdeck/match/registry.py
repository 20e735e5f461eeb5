"""The installed games. Each is found by an entry point in the group `grimdeck.games`, ours included."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.game import Game
from grimdeck.engine.validation import check_int, check_name, require
from grimdeck.match import plugins

MAX_PLAYERS = 12


def game_names() -> list[str]:
    """Nothing is imported, so one of them may yet fail to load."""
    return list(plugins.installed("game"))


@cache
def all_games() -> tuple[Game[Any], ...]:
    """Those that fail to load are named in the log, once."""
    return tuple(plugins.load_each(find_game, game_names()))


def find_game(name: object) -> Game[Any]:
    names = game_names()
    found = _load_once(names[check_name("game", name, names)])
    if isinstance(found, SetupError):
        raise SetupError(str(found)) from found.__cause__
    return found


@cache
def _load_once(name: str) -> Game[Any] | SetupError:
    """A failure is kept too, or every request that names a broken game would run its import again."""
    try:
        return _loaded(name)
    except SetupError as error:
        return error


def _loaded(name: str) -> Game[Any]:
    with plugins.loading("game", name):
        found = resolve_name(plugins.target_of("game", name))
        game: Game[Any] = found() if isinstance(found, type) else found
        require(isinstance(game, Game), f"It must be a grimdeck.authoring.Game, not {quoted(game)}.")
        require(game.name == name, f"It calls itself {quoted(game.name)}, and its entry point must agree.")
        _check_listing(game)
        return game


def _check_listing(game: Game[Any]) -> None:
    """All that a list of games shows, so that one bad game cannot spoil the list."""
    for key in ("title", "tagline", "credit"):
        require(isinstance(getattr(game, key, None), str), f"Its {key} must be text.")
    most = check_int("Its max_players", game.max_players, 1, MAX_PLAYERS)
    fewest = check_int("Its min_players", game.min_players, 1, most)
    check_int("Its default_players", game.default_players, fewest, most)
    for option in game.options:
        words = [option.name, option.label, option.help]
        words += [word for choice in option.describe()["choices"] for word in choice.values()]
        require(
            all(isinstance(word, str) for word in words), f"Its option {option.name} must be given in text."
        )
        if option.default is not None:
            option.check(option.default)
    game.rulebook()
