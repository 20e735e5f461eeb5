"""How a batch's speed grows with its workers: `python -m bench.env_workers [GAMES ...]`."""

import sys
import time

from grimdeck.lab.speed.bench import rates_of
from grimdeck.match.registry import game_names
from grimdeck.research import speed

SECONDS = 5.0


def main(sizes: list[int]) -> None:
    for game in game_names():
        for bots, games in [*((None, size) for size in sizes), ("normal", speed.BATCH)]:
            clock = speed.Stopwatch(time.perf_counter)
            batches = [
                speed.stepping_a_batch(game, clock, games, bots=bots, workers=workers, **speed.IN_PLACE)
                for workers in (1, 2)
            ]
            one, two = rates_of(batches, SECONDS, clock).values()
            print(f"{game}, {games} games, bots={bots}: {one:,.0f} steps a second, {two / one:.2f}x with two")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [speed.BATCH, 4096])
