"""What a table needs of a game: words, a layout, and take-backs that cross only what could be foreseen."""

import json
from dataclasses import asdict
from random import Random

import pytest

from grimdeck.conformance.subject import Move, Subject, names_at, random_move, viewers
from grimdeck.engine.audience import only
from grimdeck.engine.errors import MoveError
from grimdeck.match.match import Match
from grimdeck.match.registry import find_game
from grimdeck.match.scene import Viewer, replay, scene

LONGEST_RUN = 12
MOST_GAMES = 20


class Table(Subject):
    def test_every_moment_has_words_and_a_rule(self, players: int) -> None:
        rules = {
            rule["id"] for section in find_game(self.game).rulebook()["sections"] for rule in section["rules"]
        }
        for match, rng in self._moments(players, every=10):
            everyone: list[Viewer] = [*viewers(match), "all"]
            viewer = rng.choice(everyone)
            names = names_at(match)
            shown = scene(match, viewer, names, since=0 if match.over else 10**6)
            assert shown.prompt
            assert shown.waiting_on == find_game(self.game).etiquette.seen_as_asked(match._state)
            assert not rules or shown.view["rule"] in rules
            assert not set(shown.refusals) & set(shown.legal_moves)
        told = [event for _, shown in replay(match.record(), 0, names) for event in shown.events]
        assert told == scene(match, 0, names).events
        assert all(isinstance(event["type"], str) and isinstance(event["text"], str) for event in told)

    def test_a_layout_has_every_seat_and_only_real_moves(self, players: int) -> None:
        for match, rng in self._moments(players, every=10):
            layout = find_game(self.game).layout(match.view(rng.choice(viewers(match))), names_at(match))
            if layout is None:
                pytest.skip("The game gives no layout.")
            json.dumps(asdict(layout))
            assert len(layout.seats) == players
            piles = [pile for area in (layout.middle, *layout.seats) for pile in area.piles]
            for move in {card.move for pile in piles for card in pile.cards} - {None}:
                assert match._state.spell(match._state.parse(move)) == move

    def test_what_may_be_taken_back_happens_alike_in_every_world(self, players: int) -> None:
        etiquette = find_game(self.game).etiquette
        if not etiquette.open_events | etiquette.own_events:
            pytest.skip("The game lets nothing be taken back.")
        assert any(self._moves_crossed(players, seed) for seed in range(MOST_GAMES))

    def _moves_crossed(self, players: int, seed: int) -> int:
        crossed = 0
        for match, rng in self._moments(players, seed, every=25):
            if len(match.waiting_on()) != 1:
                continue
            (seat,) = match.waiting_on()
            moves, after = _undoable_run(match, seat, rng)
            crossed += len(moves)
            assert _luck_of(after) == _luck_of(match), moves
            world = match.sample(seat, rng.getrandbits(64))
            try:
                for move in moves:
                    world.play(*move)
            except MoveError as error:
                raise AssertionError(f"{moves} showed seat {seat} something.") from error
            assert (world.view(seat), world.events(seat)) == (after.view(seat), after.events(seat)), moves
        return crossed


def _luck_of(match: Match) -> tuple[int, ...]:
    chance = match._state.chance
    return chance.a, chance.b, chance.c, chance.counter


def _undoable_run(match: Match, seat: int, rng: Random) -> tuple[list[Move], Match]:
    """A move of the seat's and what follows it, for as long as it could be taken back."""
    etiquette, moves = find_game(match.game).etiquette, list[Move]()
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
        if after.over:
            break
        move = random_move(after, rng)
    return moves, after
