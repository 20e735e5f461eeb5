"""D24 and D25: everyone lays cards face down, and they are flipped together."""

from typing import ClassVar

from librt.vecs import append, vec
from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.flow import Step
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.cards import CARD_NAMES, FIRST_OATH
from grimdeck.games.deabolik.rules.constants import MAX_REINFORCEMENTS, NONE, REINFORCEMENTS
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import count
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import DECOY, NO_REINFORCEMENTS, NOTHING, part, with_part
from grimdeck.games.deabolik.rules.uniques.artifacts import LayOneMore


class ReinforcementsPhase(Step[Hell]):
    def run(self, hell: Hell) -> None:
        hell.phase, hell.turn, hell.offers_left = REINFORCEMENTS, NONE, 0
        hell.then(Reinforce(), *[LayOneMore(seat) for seat in hell.order])


class Reinforce(Step[Hell]):
    rule: ClassVar[str] = "D24"

    def asks(self, hell: Hell) -> i64:
        return hell.everyone()

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        _add_reinforcements(menu, hell.devils[seat], hell.rules.reinforcements, NO_REINFORCEMENTS, 0, 0, 0)

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        """D25: the others see at once how many cards it laid."""
        devil = hell.devils[seat]
        devil.answer, devil.laid = action, len(laid_in(action))
        hell.whisper(seat, action)

    def run(self, hell: Hell) -> None:
        shown = [laid_cards(devil.name, devil.answer) for devil in hell.devils] if hell.event_log() else []
        for devil in hell.devils:
            for card in laid_in(devil.answer):
                if card != DECOY:
                    hell.lay(devil, card)
                    devil.reinforced += 1
            hell.show_oaths(devil, devil.laid - devil.reinforced)
            devil.answer = devil.laid = NONE
        if log := hell.event_log():
            log.tell(EVERYONE, {"type": "reinforcements", "laid": shown})

    def improvise(self, hell: Hell, viewer: i64) -> bool:
        for devil in hell.devils:
            if devil.laid != NONE and not viewer & only(devil.seat):
                options = [
                    each for each in self.options(hell, devil.seat) if len(laid_in(each)) == devil.laid
                ]
                if not options:
                    return False
                devil.answer = options[hell.chance.below(len(options))]
        return True


def laid_in(action: i64) -> vec[i64]:
    """The Hordes and decoys of a `reinforce` move."""
    cards = vec[i64](capacity=MAX_REINFORCEMENTS)
    for place in range(i64(MAX_REINFORCEMENTS)):
        if part(action, place) != NOTHING:
            cards = append(cards, part(action, place))
    return cards


def _add_reinforcements(
    menu: Menu, devil: Devil, most: i64, action: i64, laid: i64, last: i64, copies: i64
) -> None:
    """An action that has `laid` cards and ends in `copies` of the card `last`, and all that lengthen it."""
    menu.add(action)
    if laid < most:
        for card in range(last, i64(DECOY + 1)):
            used = copies if card == last else i64(0)
            if (devil.own_oaths() if card == DECOY else count(devil.hand, card)) > used:
                _add_reinforcements(
                    menu, devil, most, with_part(action, laid, card), laid + 1, card, used + 1
                )


def laid_cards(devil_name: i64, action: i64) -> list[str]:
    """The cards of a `reinforce` move by name. A decoy is the Devil's own Oath."""
    return [CARD_NAMES[FIRST_OATH + devil_name if card == DECOY else card] for card in laid_in(action)]
