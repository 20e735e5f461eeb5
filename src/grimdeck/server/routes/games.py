"""The games on offer, and their rulebooks."""

from fastapi import APIRouter, Request

from grimdeck.engine.errors import SetupError
from grimdeck.match.catalogue import all_games, find_game
from grimdeck.server.answers import Catalogue, GameInfo, OptionInfo, Rulebook
from grimdeck.server.errors import NotFoundError
from grimdeck.server.routes.callers import house_of
from grimdeck.server.routes.problems import problems

router = APIRouter(prefix="/api/games", tags=["games"])


@router.get("")
def list_games(request: Request) -> Catalogue:
    """The games with their options, and the bots that can fill a seat."""
    regulars = house_of(request).regulars
    games = [
        GameInfo(
            name=game.name,
            title=game.title,
            tagline=game.tagline,
            credit=game.credit,
            cooperative=game.cooperative,
            min_players=game.min_players,
            max_players=game.max_players,
            default_players=game.default_players,
            options=[OptionInfo.model_validate(option.describe()) for option in game.options],
            workshop=game.workshop is not None,
            bots=regulars.names(game.name),
        )
        for game in all_games()
    ]
    return Catalogue(games=games, bots=regulars.names())


@router.get("/{game}/rulebook", responses=problems(404, 422))
def read_rulebook(game: str) -> Rulebook:
    """A game's numbered rules, with our rulings set apart."""
    try:
        return Rulebook.model_validate(find_game(game).rulebook())
    except SetupError as error:
        raise NotFoundError(str(error)) from error
