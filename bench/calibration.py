"""How the chances that hints and reviews give compare with what then happens, in games among `easy` bots."""

import argparse
import random
from statistics import fmean

import grimdeck
from grimdeck.bots.coaching.evaluator import MoveEvaluator

BANDS = 5
EFFORT = 0.3


def estimates(game: str, seed: int, share: float) -> list[tuple[float, bool]]:
    """At a share of one seat's choices, its estimated chance, and whether it went on to win."""
    match, rng, chances = grimdeck.start(game, seed=seed), random.Random(seed), []
    watched = seed % match.players
    while not match.over:
        seat = match.waiting_on()[0]
        if seat == watched and len(match.legal_moves(seat)) > 1 and rng.random() < share:
            evaluator = MoveEvaluator(match, seat, seed)
            chances.append(fmean(evaluator.weigh([evaluator.heuristic_move], EFFORT)[0]))
        match.play(seat, grimdeck.suggest(match, seat, bot="easy", seed=seed))
    return [(chance, watched in match.winners()) for chance in chances]


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.calibration", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--share", type=float, default=0.05, help="of the seat's choices that are weighed")
    given = parser.parse_args()
    found = [each for seed in range(given.games) for each in estimates(given.game, seed, given.share)]
    for band in range(BANDS):
        if those := [each for each in found if min(int(each[0] * BANDS), BANDS - 1) == band]:
            told, won = (fmean(column) for column in zip(*those, strict=True))
            print(f"told {told:4.0%}, won {won:4.0%}, at {len(those):,} moments")


if __name__ == "__main__":
    main()
