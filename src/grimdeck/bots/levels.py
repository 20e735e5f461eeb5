"""Our four bots: `random`, `easy`, which follows the game's heuristic, and two that search."""

from typing import Any

from grimdeck.bots.deadline import Deadline
from grimdeck.bots.random_rollouts import RandomRollouts
from grimdeck.bots.search import search
from grimdeck.engine.audience import only
from grimdeck.engine.chance import FOR_BOTS, Chance, check_seed, seeded
from grimdeck.engine.game import Game
from grimdeck.engine.heuristic import Heuristic
from grimdeck.match.information_set import InformationSet
from grimdeck.match.match import Match

BOT_NAMES = ("random", "easy", "normal", "strong")

_EFFORT = {"normal": 1, "strong": 10}
SEARCHING_BOTS = tuple(_EFFORT)


def chance_for(match: Match, seat: int, seed: int | None) -> Chance:
    """A caller may pass one seed all game, so each moment and seat gets a generator of its own."""
    moment = len(match._seen_by(only(seat))) * match.players + seat
    return seeded(check_seed(seed), FOR_BOTS).fork(moment)


def choose(
    bot: str, info: InformationSet, seat: int, chance: Chance, deadline: Deadline | None = None
) -> int:
    if bot == "random" or len(info.actions) == 1:
        return info.actions[chance.below(len(info.actions))]
    heuristic = (expert_for if bot == "strong" else heuristic_for)(info.setup.game)
    if bot == "easy":
        return heuristic.choose(info.sampler.any_world(chance), seat, chance)
    return search(info.sampler, seat, heuristic, _EFFORT[bot], chance, deadline)


def heuristic_for(game: Game[Any]) -> Heuristic:
    return game.heuristic or RandomRollouts()


def expert_for(game: Game[Any]) -> Heuristic:
    return game.expert_heuristic or heuristic_for(game)
