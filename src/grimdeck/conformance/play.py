"""What every game must do, whatever its rules."""

import json

import pytest

import grimdeck
from grimdeck.conformance.subject import Subject, everything, finished, random_move, viewers
from grimdeck.engine.chance import FOR_PLAYOUTS, seeded
from grimdeck.match.match import Match
from grimdeck.match.registry import find_game


class PlayTests(Subject):
    def test_cards_are_conserved_and_play_ends(self, players: int) -> None:
        for match, _ in self._moments(players):
            self.check_material(match)
            waiting = match.waiting_on()
            assert waiting == sorted(set(waiting))
            assert match.over == (not waiting)
            for seat in range(players):
                moves = match.legal_moves(seat)
                assert bool(moves) == (seat in waiting)
                assert len(set(moves)) == len(moves)
            assert len(match.scores()) == players
            assert match.over or not (any(match.scores()) or match.winners())

    def test_a_bare_state_offers_the_same_moves(self, players: int) -> None:
        for match, _ in self._moments(players, every=5):
            state = match.state()
            assert state.to_move() == [*match.waiting_on(), -1][0]
            assert state.scores() == match.scores()
            for seat in range(players):
                actions = state.actions(seat)
                assert [state.spell(action) for action in actions] == match.legal_moves(seat)
                assert [state.parse(move) for move in match.legal_moves(seat)] == actions

    def test_a_playout_is_a_uniform_pick_among_the_listed_actions(self, players: int) -> None:
        for seed, options in enumerate(self.options):
            match = grimdeck.start(self.game, players, seed, options)
            quick, chance, picks = match.state(), seeded(seed, FOR_PLAYOUTS), 0
            while not match.over:
                seat = match.waiting_on()[0]
                moves = match.legal_moves(seat)
                match.play(seat, moves[chance.below(len(moves))])
                picks += 1
            assert quick.playout(seed) == picks
            assert find_game(self.game).position(quick) == match.position()

    def test_clones_are_independent_and_share_a_future(self, players: int) -> None:
        for match, _ in self._moments(players, every=80):
            before = everything(match), match.record()
            first, second = match.clone(), match.clone()
            assert everything(first) == before[0]
            match.state().playout(1)
            assert everything(finished(first, 1)) == everything(finished(second, 1))
            assert (everything(match), match.record()) == before

    def test_records_replay(self, players: int) -> None:
        for match, _ in self._moments(players, every=80):
            again = grimdeck.load(json.loads(json.dumps(match.record())))
            assert everything(again) == everything(match)
            assert again.record() == match.record()

    def test_a_refused_move_says_why_and_changes_nothing(self, players: int) -> None:
        met = {"", "nonsense"}
        for match, rng in self._moments(players, every=20):
            before = everything(match), match.record()
            for seat in range(players):
                legal = match.legal_moves(seat)
                met.update(legal)
                refused = sorted(met - set(legal))
                for move in rng.sample(refused, min(10, len(refused))):
                    with pytest.raises(grimdeck.MoveError, match=r"\w+ \w+"):
                        match.play(seat, move)
            assert (everything(match), match.record()) == before

    def test_sealed_answers_commute(self, players: int) -> None:
        for match, rng in self._moments(players):
            if len(match.waiting_on()) > 1:
                answers = [(seat, rng.choice(match.legal_moves(seat))) for seat in match.waiting_on()]
                first, second = match.clone(), match.clone()
                for answer, other in zip(answers, reversed(answers), strict=True):
                    first.play(*answer)
                    second.play(*other)
                assert first.position() == second.position()
                assert [first.view(seat) for seat in viewers(first)] == [
                    second.view(s) for s in viewers(second)
                ]

    def test_what_is_handed_out_is_json_and_a_copy(self, players: int) -> None:
        def wreck(value: object) -> None:
            if isinstance(value, list | dict):
                for part in list(value.values() if isinstance(value, dict) else value):
                    wreck(part)
                value.clear()

        def handed_out(match: Match) -> object:
            return [match.view(0), match.events(0), match.position(), match.record(), match.options]

        for match, _ in self._moments(players, every=60):
            text = json.dumps(handed_out(match))
            assert json.loads(text) == handed_out(match)
            wreck(handed_out(match))
            assert json.dumps(handed_out(match)) == text

    @pytest.mark.parametrize("bot", ["random", "easy", "normal"])
    def test_bots_make_legal_moves_and_leave_the_match_alone(self, players: int, bot: str) -> None:
        for match, rng in self._moments(players, every=60):
            if not match.over:
                before, (seat, _) = everything(match), random_move(match, rng)
                move = grimdeck.suggest(match, seat, bot, seed=3)
                assert move in match.legal_moves(seat)
                assert move == grimdeck.suggest(match.clone(), seat, bot, seed=3)
                assert everything(match) == before
