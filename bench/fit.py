"""Fits a game's networks anew in self-play, and writes them into the source tree. Build again to use them."""

import argparse
import random
from collections.abc import Callable
from math import ceil, inf
from pathlib import Path
from statistics import fmean

from grimdeck.bots.network import Network
from grimdeck.engine.chance import FOR_BOTS, seeded
from grimdeck.engine.state import State
from grimdeck.games.dark_trickery.bot.training import Trainer as TrickeryTrainer
from grimdeck.games.deabolik.bot.training import Trainer as HellTrainer
from grimdeck.match.setup import check_setup

GAMES = Path(__file__).parent.parent / "src/grimdeck/games"
REPORTS = 20


def new_trickery(rng: random.Random) -> State:
    """Mostly the usual table, but some of every other, and hard ones for what they teach."""
    options = {
        "difficulty": rng.choices(["easy", "normal", "hard", "nightmare"], [1, 10, 5, 4])[0],
        "elder": rng.choices(["fixed", "each-round"], [4, 1])[0],
        "knowledge": rng.choices(["every-trick", "signs-only"], [24, 1])[0],
    }
    players = rng.choices(range(2, 7), [3, 3, 10, 2, 2])[0]
    return check_setup("dark-trickery", players, options).begin(rng.getrandbits(128), None)


def fit_dark_trickery(share: float, rng: random.Random) -> dict[str, Network]:
    trainer = TrickeryTrainer(seeded(rng.getrandbits(128), FOR_BOTS))
    for _ in range(ceil(20_000 * share)):
        trainer.train_gates(new_trickery(rng))
    for report in range(REPORTS):
        results = []
        for _ in range(ceil(4_000 * share)):
            trainer.train_cards(new_trickery(rng), rng.getrandbits(6) if rng.random() < 0.2 else 0)
            results += [trainer.train_gates(new_trickery(rng)) for _ in range(3)]
        print(f"{report + 1} of {REPORTS}: won {fmean(results):.1%} at all tables", flush=True)
    return trainer.networks()


def new_hell(rng: random.Random) -> State:
    options = {"scoring": rng.choices(["shares", "pledges"], [9, 1])[0]}
    players = rng.choices(range(3, 7), [4, 3, 8, 1])[0]
    return check_setup("deabolik", players, options).begin(rng.getrandbits(128), None)


def fit_deabolik(share: float, rng: random.Random) -> dict[str, Network]:
    trainer = HellTrainer(seeded(rng.getrandbits(128), FOR_BOTS))
    for report in range(REPORTS):
        errors = [trainer.study(new_hell(rng)) for _ in range(ceil(2_000 * share))]
        print(f"{report + 1} of {REPORTS}: squared error {fmean(errors):.4f}", flush=True)
    return trainer.networks()


FITS: dict[str, Callable[[float, random.Random], dict[str, Network]]] = {
    "dark-trickery": fit_dark_trickery,
    "deabolik": fit_deabolik,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.fit", description=__doc__)
    parser.add_argument("game", choices=FITS)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--out", type=Path, help="a folder to write to, in place of the game's own")
    given = parser.parse_args()
    if not 0 < given.share < inf:
        parser.error("--share must be a number above 0.")
    folder = given.out or GAMES / given.game.replace("-", "_") / "bot"
    try:
        folder.mkdir(parents=True, exist_ok=True)  # Before the fit, which would be lost.
    except OSError as error:
        parser.error(f"{folder} cannot be used as a folder: {error.strerror}.")
    for name, network in FITS[given.game](given.share, random.Random(0)).items():
        (folder / f"{name}.txt").write_text(network.text(), "ascii")


if __name__ == "__main__":
    main()
