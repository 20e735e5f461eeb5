"""The card pool: all the cards that decks may be built from."""

from grimdeck.engine.workshop import Row, SheetChoice
from grimdeck.games.devacurse.sheets.ours import our_rows
from grimdeck.games.devacurse.sheets.rows import check_rows
from grimdeck.games.devacurse.sheets.spelling import name_key


def card_pool(given: object) -> list[Row]:
    """A sheet's card takes the place of ours of the same name, and its new cards follow ours."""
    if given is None:
        return our_rows()
    sheet = SheetChoice.of(given)
    rows = check_rows(sheet.source)
    return rows if sheet.alone else list({name_key(row["name"]): row for row in our_rows() + rows}.values())
