"""Random games over every player count, option and deck: `python -m bench.random_games deabolik 100000`.

A dead end raises, as does a lost card, a leak or a wrong total of Influence. Each game's function plays the
game that a number stands for, and returns how many decisions it took.
"""

import random
import sys
from collections import Counter
from functools import lru_cache
from typing import Any

from bench.random_sheets import random_sheet
from grimdeck.games.deabolik.rules.cards import DEVIL_NAMES, UNIQUE_NAMES
from grimdeck.games.devacurse.house_rules import HOUSE_RULES
from grimdeck.games.devacurse.rules.position import entries_of
from grimdeck.games.devacurse.sheets.workshop import WORKSHOP
from grimdeck.match.house_rules import with_random_mix
from grimdeck.match.match import Match, dealt_match
from grimdeck.match.registry import all_games
from grimdeck.match.setup import Setup, check_setup
from grimdeck.research.stepping.episode import plain_episode
from grimdeck.sheets.model import slug_of

GAMES_A_SHEET = 100
PILES = ("available", "upcoming", "horde_deck", "horde_discard", "unique_deck", "unique_discard")


def deabolik(number: int) -> int:
    rng, players = random.Random(number), 3 + number % 4
    uniques_left_out = rng.sample(UNIQUE_NAMES, rng.choice([0, 0, 0, 1, 5, 15, 20]))
    options = {
        "scoring": rng.choice(["shares", "pledges"]),
        "hordes": rng.choice(["graded", "even"]),
        "offers": rng.choice([0, 1, 2, 6, 6, 50]),
        "max_bid": rng.choice([1, 3, 20, 50]),
        "without": uniques_left_out + rng.sample(DEVIL_NAMES, rng.randint(0, 6 - players)),
    }
    setup = check_setup("deabolik", players, options)
    state = setup.begin(number, None)
    decisions = state.playout(number)

    end = setup.game.position(state)
    cards = Counter(card for pile in [*end["hands"], *end["tables"], *map(end.get, PILES)] for card in pile)
    wanted = Counter(name for name in UNIQUE_NAMES if name not in uniques_left_out)
    wanted.update({f"horde-{n}": 8 if options["hordes"] == "even" else n for n in range(6, 11)})
    wanted.update({f"oath-{devil}": 6 for devil in end["devils"]})
    if cards != wanted or sum(end["influence"]) != (7 if players == 3 else 20) or not state.winners():
        raise AssertionError(f"Game {number} ended wrongly: {end}")
    return decisions


def devacurse(number: int) -> int:
    rng, pool = random.Random(number), [slug_of(row["name"]) for row in WORKSHOP.our_rows()] * 3
    decks = [rng.sample(pool, rng.randint(40, 60)) for _ in range(2)]
    setup = check_setup("devacurse", 2, {"decks": decks, "life": rng.choice([1, 5, 20, 20, 99])})
    return _duel(setup, number)


def sheets(number: int) -> int:
    """Devacurse with cards that are generated from the effect language's grammar."""
    setup = random_setup(number // GAMES_A_SHEET)
    _check_secrets(setup, number)
    return _duel(setup, number)


def house_rules(number: int) -> int:
    """Devacurse with every number changed, often to the end of its range, and decks to match."""
    rng = random.Random(number)
    mix = {
        rule.name: rng.choice([rule.low, rule.high, rule.default, rng.randint(rule.low, rule.high)])
        for rule in HOUSE_RULES
    }
    mix["deck_min"] = max(mix["deck_min"], mix["opening_hand"] + mix["opening_extra"])
    mix["deck_max"] = max(mix["deck_max"], mix["deck_min"])
    names = rng.sample([slug_of(row["name"]) for row in WORKSHOP.our_rows()], 1 + 100 // mix["copies"])
    sizes = [rng.randint(mix["deck_min"], mix["deck_max"]) for _ in range(2)]
    decks = [rng.sample(names * mix["copies"], size) for size in sizes]
    setup = check_setup("devacurse", 2, mix | {"decks": decks})
    _check_secrets(setup, number)
    return _duel(setup, number)


def mixes(number: int) -> int:
    """Each installed game in turn, at any player count, with a random mix of its house rules."""
    rng, games = random.Random(number), all_games()
    game = games[number % len(games)]
    players = rng.randint(game.min_players, game.max_players)
    return _check_secrets(check_setup(game.name, players, with_random_mix(game, players, {}, rng)), number)


def _check_secrets(setup: Setup, number: int) -> int:
    """At a random moment, a seat is shown the same as in a world that is sampled from what it knows."""
    rng, state, moves = random.Random(number), setup.begin(number, None), []
    while (mover := state.to_move()) >= 0:
        moves.append((mover, rng.choice(state.actions(mover))))
        state.apply(*moves[-1])
    match, seat = dealt_match(setup, number), rng.randrange(setup.players)
    for move in moves[: rng.randrange(len(moves))]:
        match._apply(*move)
    if _shown(match.sample(seat, number), seat) != _shown(match, seat):
        raise AssertionError(f"Game {number} tells seat {seat} a secret: {match.position()}")
    return len(moves)


def _shown(match: Match, seat: int) -> tuple[object, ...]:
    observation = plain_episode(match).observation_of(seat)
    return match.view(seat), match.legal_moves(seat), match.waiting_on(), bytes(observation.words)


@lru_cache(maxsize=1)
def random_setup(seed: int) -> Setup:
    return check_setup("devacurse", 2, random_options(seed))


def random_options(seed: int) -> dict[str, Any]:
    rng, rows = random.Random(seed), random_sheet(seed)
    pool = [slug_of(row["name"]) for row in rows if row["type"] != "keyword"] * 3
    decks = [rng.sample(pool, rng.randint(40, 60)) for _ in range(2)]
    return {"cards": {"only": rows}, "decks": decks, "life": rng.choice([5, 20, 20, 99])}


def cards_owned(position: dict[str, Any], owner: int) -> list[str]:
    return sorted(
        entry["card"]
        for seat in range(2)
        for pile in entries_of(position, seat).values()
        for entry in pile
        if seat ^ entry.get("stolen", False) == owner and not entry.get("token")
    )


def _duel(setup: Setup, number: int) -> int:
    state = setup.begin(number, None)
    decisions = state.playout(number)

    end = setup.game.position(state)
    for seat, deck in enumerate(setup.options["decks"]):
        if cards_owned(end, seat) != sorted(deck) or sum(state.scores()) != 1:
            raise AssertionError(f"Game {number} ended wrongly: {end}")
    return decisions


if __name__ == "__main__":
    play = {each.__name__: each for each in (deabolik, devacurse, sheets, house_rules, mixes)}[sys.argv[1]]
    games = int(sys.argv[2])
    print(f"{games:,} games and {sum(map(play, range(games))):,} decisions, with no fault.")
