"""Copies of a duel on which a seat's moves can be tried, without using what that seat may not know."""

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.constants import FLASH
from grimdeck.games.devacurse.rules.duel import Duel
from grimdeck.games.devacurse.rules.moves import verb_of
from grimdeck.games.devacurse.rules.side import Side


def masked(duel: Duel, seat: i64) -> Duel:
    """A copy whose hidden cards lie in a fixed order, which follows from the public deck lists alone.

    Flashes lie at the bottom of the seat's own universe, so that no trial counts on a lucky draw.
    """
    trial = duel.clone()
    own, rival = trial.sides[seat], trial.sides[1 - seat]
    universe = sorted(own.universe)
    flashes: list[int] = [card for card in universe if duel.rules.types[card] == FLASH]
    own.universe = vec[i64](flashes + [card for card in universe if duel.rules.types[card] != FLASH])
    cards = unseen_cards(rival)
    for prayer in rival.temple():
        if prayer.closed:
            prayer.card = cards.pop()
    held = len(rival.hand)
    rival.hand, rival.universe = vec[i64](cards[:held]), vec[i64](cards[held:])
    return trial


def unseen_cards(side: Side) -> list[int]:
    """Its hand, universe and closed prayers, in rising order. Its rival knows which, but not where."""
    cards: list[int] = [prayer.card for prayer in side.temple() if prayer.closed]
    return sorted(cards + list(side.hand) + list(side.universe))


def makes_a_blessing(action: i64) -> bool:
    return moves.DEPLETE <= verb_of(action) <= moves.SACRIFICE_UNALIGNED


def answers(duel: Duel) -> list[int]:
    """The moves that end the present question: not the blessings and calls after which it is asked again."""
    return [
        action
        for action in duel.actions(duel.to_move())
        if not makes_a_blessing(action) and verb_of(action) not in (moves.CALL, moves.CALL_PRAYER)
    ]


def after(duel: Duel, action: i64) -> Duel:
    trial = duel.clone()
    trial.apply(trial.to_move(), action)
    return trial
