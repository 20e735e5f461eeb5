"""The four bots."""

from functools import cache
from importlib import import_module

from grimdeck.bots.guesswork import Guesswork
from grimdeck.bots.instinct import Instinct
from grimdeck.bots.search import search
from grimdeck.engine.audience import only
from grimdeck.engine.chance import FOR_BOTS, Chance, check_seed, seeded
from grimdeck.match.catalogue import GAME_NAMES, folder_of
from grimdeck.match.match import Match
from grimdeck.match.sight import Sight

BOT_NAMES = ("random", "easy", "normal", "strong")

_EFFORT = {"normal": 1, "strong": 10}
SEARCHING_BOTS = tuple(_EFFORT)


def chance_for(match: Match, seat: int, seed: int | None) -> Chance:
    """A caller may pass one seed all game, so each moment and seat gets a generator of its own."""
    moment = len(match._seen_by(only(seat))) * match.players + seat
    return seeded(check_seed(seed), FOR_BOTS).fork(moment)


def choose(bot: str, sight: Sight, seat: int, chance: Chance, seconds: float | None = None) -> int:
    if bot == "random" or len(sight.actions) == 1:
        return sight.actions[chance.below(len(sight.actions))]
    instinct = (expert_for if bot == "strong" else instinct_for)(sight.setup.game.name)
    if bot == "easy":
        return instinct.choose(sight.sampler.any_world(chance), seat, chance)
    return search(sight.sampler, seat, instinct, _EFFORT[bot], chance, seconds)


@cache
def instinct_for(game: str) -> Instinct:
    if game not in GAME_NAMES:
        return Guesswork()
    instinct: Instinct = import_module(f"grimdeck.bots.{folder_of(game)}.instinct").INSTINCT
    return instinct


@cache
def expert_for(game: str) -> Instinct:
    """The slower and better rules of thumb that `strong`, hints and reviews use."""
    if game not in GAME_NAMES:
        return instinct_for(game)
    expert: Instinct = import_module(f"grimdeck.bots.{folder_of(game)}.expert").EXPERT
    return expert
