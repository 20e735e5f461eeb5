"""Bots at a table, for one move or a whole game."""

import pytest

import grimdeck

both_bots = pytest.mark.parametrize("bot", ["easy", "normal"])

FOUR = ["lilith", "belial", "baalzebub", "asmodeus"]


def move_of(bot, table, seed=1):
    return grimdeck.suggest(table.match, table.match.waiting_on()[0], bot, seed=seed)


def play_step(bot, table):
    """The bot's moves, for as long as the same seat is asked the same question."""
    match, made = table.match, []
    asked = match.waiting_on()[0], match.view(None)["question"]["kind"]
    while (match.waiting_on()[0], match.view(None)["question"]["kind"]) == asked:
        made.append(move_of(bot, table))
        table.play(made[-1])
    return made


def played_by(bots, seed, **options):
    match = grimdeck.start("deabolik", players=len(bots), seed=seed, options=options)
    while not match.over:
        seat = match.waiting_on()[0]
        match.play(seat, grimdeck.suggest(match, seat, bots[seat], seed=seed))
    return match
