"""Devacurse's starters against each other: `python -m bench.starters --bot easy --games 200 --seed 1`.

Every pairing plays that many games, half with the seats swapped. A draw is half a win.
"""

import argparse
import random
from collections import Counter
from itertools import combinations
from statistics import mean, quantiles

import grimdeck
from grimdeck.bots import BOT_NAMES
from grimdeck.games.devacurse.sheets import starters
from grimdeck.lab.intervals import wilson


def play(decks: list[str], bot: str, seed: int) -> grimdeck.Match:
    match = grimdeck.start("devacurse", 2, seed=seed, options={"decks": decks})
    while not match.over:
        seat = match.waiting_on()[0]
        moves = match.legal_moves(seat)
        match.play(seat, moves[0] if len(moves) == 1 else grimdeck.suggest(match, seat, bot, seed + 1))
    return match


class Results:
    def __init__(self) -> None:
        self.cards = {starter.name: set(starter.cards) for starter in starters()}
        self.names = sorted(self.cards)
        self.scores: dict[str, dict[str, list[float]]] = {name: {} for name in self.names}
        self.called: dict[str, set[str]] = {name: set() for name in self.names}
        self.spirals: list[int] = []
        self.counts: Counter[str] = Counter()

    def add(self, decks: list[str], match: grimdeck.Match) -> None:
        for seat, score in enumerate(match.scores()):
            self.scores[decks[seat]].setdefault(decks[1 - seat], []).append(score)
        for event in match.events(None):
            self.counts[event["type"]] += 1
            self.counts["sacrificed"] += event.get("why") == "sacrifice"
            if event["type"] == "call":
                self.called[decks[event["seat"]]].add(event["card"])
        view = match.view(None)
        self.spirals.append(view["spiral"])
        self.counts["emptied"] += view["result"]["why"] == "universe"

    def row(self, name: str) -> list[str]:
        scores = self.scores[name]
        field = [score for against in scores.values() for score in against]
        low, high = wilson(mean(field), len(field))
        pairings = [f"{mean(scores[other]):.1%}" if other in scores else "" for other in self.names]
        return [name, f"{mean(field):.1%}", f"{low:.1%} to {high:.1%}", *pairings]

    def report(self) -> str:
        heads = ["starter", "against the field", "95% interval", *self.names]
        table = [heads, ["---"] * len(heads), *map(self.row, self.names)]
        games, counts, tenths = len(self.spirals), self.counts, quantiles(self.spirals, n=10)
        usual = f"{tenths[0]:.0f} to {tenths[-1]:.0f}"
        uncalled = sorted(card for name in self.names for card in self.cards[name] - self.called[name])
        lines = [
            *(f"| {' | '.join(row)} |" for row in table),
            "",
            f"{games:,} games, of which {counts['emptied'] / games:.1%} ended on an empty universe.",
            f"Spirals: {mean(self.spirals):.1f} on average, and {usual} in 8 games of 10.",
            f"Closed prayers called: {counts['unveil'] / games:.1f} a game.",
            f"Prayers sacrificed: {counts['sacrificed'] / games:.1f} a game.",
            f"Never called: {', '.join(uncalled) or 'none'}.",
        ]
        return "\n".join(lines)


def measure(bot: str, games: int, seed: int) -> Results:
    results, seeds = Results(), random.Random(seed)
    for first, second in combinations(results.names, 2):
        for number in range(games):
            decks = [second, first] if number % 2 else [first, second]
            results.add(decks, play(decks, bot, seeds.getrandbits(48)))
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="easy")
    parser.add_argument("--games", type=int, default=200, help="games for each of the ten pairings")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.games < 2 or given.games % 2:
        parser.error("--games must be an even number, 2 or more, so that the seats can be swapped.")
    print(measure(given.bot, given.games, given.seed).report())
