"""The changes that the lab makes to a card: another number, or a blank in its place."""

import re

from grimdeck.engine.errors import Faults, SetupError, quoted
from grimdeck.engine.workshop import Row
from grimdeck.games.devacurse.rules.cost import Cost
from grimdeck.games.devacurse.sheets.card_format import LIBRARY
from grimdeck.games.devacurse.sheets.cells import MAX_COST
from grimdeck.sheets.limits import MAX_NAME_LENGTH

_DIGITS = re.compile(r"[0-9]+")
_BLANK = " (blank)"


def numbers_on(card: Row) -> dict[str, int]:
    """`cost` is the cost's number, apart from its elements. `effect1` is the first number in the effect."""
    numbers = {"cost": int(Cost(card["cost"]).number)}
    numbers |= {column: int(card[column]) for column in ("power", "health") if card[column]}
    return numbers | {
        f"effect{place}": int(text) for place, text in enumerate(_DIGITS.findall(card["effect"]), 1)
    }


def renumbered(card: Row, which: str, number: int) -> Row:
    if which == "cost":
        elements = [part for part in card["cost"].split("+") if not part.isdigit()]
        change = {"cost": "+".join(elements if elements and not number else [str(number), *elements])}
    elif which.startswith("effect"):
        start, end = list(_DIGITS.finditer(card["effect"]))[int(which.removeprefix("effect")) - 1].span()
        change = {"effect": card["effect"][:start] + str(number) + _agreeing(number, card["effect"][end:])}
    else:
        change = {which: str(number)}
    try:
        return LIBRARY.check_rows([card | change])[0]
    except Faults as error:
        fault = error.faults[0].message
        raise SetupError(f"The {which} of {quoted(card['name'])} cannot be {number}. {fault}") from None


def _agreeing(number: int, rest: str) -> str:
    """The text after a number, with its noun in the singular or the plural."""
    return re.sub(r"^( (?:\w+ )?(?:card|blessing))s?\b", r"\1" + "s" * (number != 1), rest)


def blank(card: Row) -> Row:
    """A card of its element that can only be prayed. Its name sorts beside the card's, so shuffles agree."""
    name = card["name"][: MAX_NAME_LENGTH - len(_BLANK)] + _BLANK
    body = {"type": "soldier", "cost": str(MAX_COST), "power": "0", "health": "1", "skills": "", "effect": ""}
    return card | body | {"name": name}
