"""Whole games among bots, without a match's checks."""

from collections.abc import Sequence
from dataclasses import dataclass

from grimdeck.bots.game_recorder import GameRecorder
from grimdeck.bots.levels import BOT_NAMES, choose
from grimdeck.bots.suggestion import ask_external_bot
from grimdeck.engine.chance import FOR_BOTS, FOR_PLAYOUTS, seeded
from grimdeck.engine.log import Json, Log
from grimdeck.engine.state import State
from grimdeck.match.match import dealt_match
from grimdeck.match.setup import Setup


@dataclass(slots=True)
class Outcome:
    scores: list[float]
    winners: list[int]
    decisions: int
    state: State

    def events(self) -> list[Json]:
        """With every secret. There are none if nobody needed them."""
        told = self.state.log.events if self.state.log else []
        return [event.facts | event.secrets if event.secrets else event.facts for event in told]


def play_game(
    setup: Setup, seed: int, bots: Sequence[str], bot_seed: int, recorder: GameRecorder | None = None
) -> Outcome:
    """`bots` names one for each seat. The `recorder` holds the moves, even if the game raises."""
    recorder = recorder or GameRecorder(setup.game, setup.players, False)
    if set(bots) == {"random"}:
        state = setup.begin(seed, Log() if recorder.wants_events else None)
        recorder.play_at_random(state, seeded(bot_seed, FOR_PLAYOUTS))
    else:
        match = dealt_match(setup, seed)
        state, chance = match._state, seeded(bot_seed, FOR_BOTS)
        chances = [chance.fork() for _ in bots]
        while waiting := state.waiting_on():
            # A sealed question is answered in any order, so that no seat always sees the others' counts.
            seat = waiting[chance.below(len(waiting))]
            legal = state.actions(seat)
            if len(legal) == 1:
                action = legal[0]
            elif bots[seat] in BOT_NAMES:
                action = choose(bots[seat], match._beliefs.information_set(seat), seat, chances[seat])
            else:
                action = ask_external_bot(bots[seat], match, seat, bot_seed)
            recorder.record_move(state, seat, action, legal)
            match._apply(seat, action)
            recorder.made += 1
    return Outcome(state.scores(), state.winners(), recorder.made, state)
