"""A duel numbers only its own cards, but a learner knows each by its place on the whole sheet."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.cells import Cells
from grimdeck.engine.encoding import Encoding
from grimdeck.engine.errors import SetupError, quoted
from grimdeck.engine.packed_bytes import HIGHEST
from grimdeck.games.devacurse.rules import moves
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import NONE
from grimdeck.games.devacurse.rules.duel import Duel

_COLUMNS_OF_PLAY: Final = ["type", "subtype", "element", "cost", "power", "health", "skills", "effect"]


@final
class SheetNumbers:
    def __init__(self, sheet: Rules, table: Rules) -> None:
        self.on_sheet = vec[i64]([_number_on(sheet, card) for card in table.cards])
        """By a card's number in the duel."""
        self.in_duel = vec[i64]([table.numbers.get(slug, NONE) for slug in sheet.all_slugs])
        """By a card's number on the sheet."""


def _number_on(sheet: Rules, card: CardDefinition) -> i64:
    number = sheet.numbers.get(card.slug)
    if number is None or _as_played(sheet.cards[number]) != _as_played(card):
        how = "is not on" if number is None else "differs from the one on"
        raise SetupError(f"The card {quoted(card.slug)} {how} the sheet that this codec was made for.")
    return number


def _as_played(card: CardDefinition) -> list[str]:
    return [card.row.get(column, "") for column in _COLUMNS_OF_PLAY]


def renumbered(action: i64, numbers: vec[i64]) -> i64:
    """The action with other numbers for the cards that it names, or `NONE` if one of them has none."""
    verb, subject, target = moves.verb_of(action), moves.subject_of(action), moves.target_of(action)
    if moves.names_a_card(verb):
        subject = numbers[subject]
    if moves.area_of(target) == moves.CENOTAPH:
        card = numbers[moves.place_of(target)]
        if card == NONE:
            return NONE
        target = moves.target_at(moves.CENOTAPH, card)
    return i64(NONE) if subject == NONE else moves.move(verb, subject, target)


@final
class CardField:
    """Holds 1 + a card's number at each place. A cell is a byte, so a long sheet needs a second field."""

    def __init__(self, encoding: Encoding[Duel], name: str, meaning: str, places: i64, cards: i64) -> None:
        self.low: Final = encoding.field(name, meaning, places, 2, cards)
        self.high = (
            encoding.field(f"{name}_high", f"Add 256 times this to `{name}`.", places, 2, cards >> 8)
            if cards > HIGHEST
            else None
        )

    def put(self, cells: Cells, card: i64, place: i64, line: i64) -> None:
        cells.put(self.low, (card + 1) & HIGHEST, place, line)
        if self.high is not None:
            cells.put(self.high, (card + 1) >> 8, place, line)
