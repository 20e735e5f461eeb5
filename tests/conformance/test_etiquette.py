"""A take-back may cross only what its seat could have foreseen."""

import random

import grimdeck
from grimdeck.engine.audience import only
from grimdeck.engine.errors import MoveError
from grimdeck.match.catalogue import find_game
from tests.conformance.games import every_table, moments, random_move

LONGEST_RUN = 12


def luck_of(match):
    chance = match._state.chance
    return chance.a, chance.b, chance.c, chance.counter


def undoable_run(match, seat, rng):
    """A move of the seat's and what follows it, for as long as it could be taken back."""
    etiquette, moves = find_game(match.game).etiquette, []
    after, move = match.clone(), (seat, rng.choice(match.legal_moves(seat)))
    while len(moves) < LONGEST_RUN:
        further = after.clone()
        further.play(*move)
        events = further._log.events[len(after._log.events) :]
        if not all(etiquette.may_undo(event.facts, seat) for event in events):
            break
        # Others' secret moves depend on their hands, and show the seat nothing.
        if not any(event.audience & only(seat) for event in events) and move[0] != seat:
            break
        after = further
        moves.append(move)
        move = random_move(after, rng)
    return moves, after


@every_table
def test_what_may_be_taken_back_happens_alike_in_every_world_that_the_seat_could_be_in(game, players):
    crossed = 0
    for match, rng in moments(game, players, every=25):
        if len(match.waiting_on()) != 1:
            continue
        (seat,) = match.waiting_on()
        moves, after = undoable_run(match, seat, rng)
        crossed += len(moves)
        assert luck_of(after) == luck_of(match), moves
        world = match.sample(seat, rng.getrandbits(64))
        try:
            for move in moves:
                world.play(*move)
        except MoveError as error:
            raise AssertionError(f"{moves} showed seat {seat} something.") from error
        assert (world.view(seat), world.events(seat)) == (after.view(seat), after.events(seat)), moves
    assert crossed


def test_a_drawn_card_cannot_be_taken_back():
    match, etiquette = grimdeck.start("devacurse", seed=1), find_game("devacurse").etiquette
    rng = random.Random(1)
    while not match.over:
        match.play(*random_move(match, rng))
    draws = [event for event in match.events(0) if event["type"] in ("draw", "redraw")]
    assert draws
    assert not any(etiquette.may_undo(event, event["seat"]) for event in draws)
