"""What an Event or a Ritual must say about itself."""

from mypy_extensions import i64

from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import CAST, NOTHING, long_move


class Spell:
    """As it stands, this is a sticky Ritual: it names no target, and works from the table."""

    def __init__(self, card: i64) -> None:
        self.card = card

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        menu.add(self.at(NOTHING, NOTHING))

    def announce(self, hell: Hell, caster: Devil) -> None:
        """Give the clues that the cast itself gives, even if it is then countered."""

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        """`target` is the seat that the cast names, and `thing` the card. Either may be `NOTHING`."""

    def at(self, target: i64, thing: i64) -> i64:
        return long_move(CAST, self.card, target, thing)

    def add_at_seats(self, menu: Menu, seats: i64) -> None:
        while seats:
            menu.add(self.at(lowest(seats), NOTHING))
            seats = without_lowest(seats)

    def add_at_cards(self, menu: Menu, target: i64, cards: i64) -> None:
        while cards:
            menu.add(self.at(target, lowest(cards)))
            cards = without_lowest(cards)
