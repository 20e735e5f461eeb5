"""The cards that everyone knows to be in a hand, since they entered it openly."""

from grimdeck.engine.audience import SPECTATOR
from grimdeck.engine.clues import OPEN, Moved, MovedUnseen
from grimdeck.games.devacurse.rules.duel import HANDS, Duel


def shown_in_hand(duel: Duel, seat: int) -> list[int]:
    """Only those that must still be there: any of them but a hero may have become a closed prayer (V7)."""
    if duel.log is None:
        return []
    hand = HANDS + seat
    shown: list[int] = []
    for witnesses, clue in duel.log.clues:
        if not witnesses & SPECTATOR:
            continue
        gone: list[int] = []
        if isinstance(clue, Moved) and clue.source == OPEN and clue.target == hand:
            shown += clue.cards
        elif isinstance(clue, Moved) and clue.source == hand:
            gone = clue.cards
        elif isinstance(clue, MovedUnseen) and clue.source == hand:
            gone = clue.among
        for card in gone:
            if card in shown:
                shown.remove(card)
    return sorted(shown)
