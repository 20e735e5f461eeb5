"""From the options `decks` and `cards`, in any of their forms, to the cards of one duel."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from grimdeck.engine.errors import Faults, SetupError, quoted, unknown
from grimdeck.engine.log import Json
from grimdeck.engine.reading import require
from grimdeck.engine.words import listed
from grimdeck.engine.workshop import Row, SheetChoice, Starter, file_content
from grimdeck.games.devacurse.rules.card import CardDefinition, Rules
from grimdeck.games.devacurse.rules.constants import TYPE_NAMES
from grimdeck.games.devacurse.rules.effects.parser import read_effect
from grimdeck.games.devacurse.rules.position import cards_named_in
from grimdeck.games.devacurse.sheets.deck_lists import read_deck
from grimdeck.games.devacurse.sheets.decks import check_deck
from grimdeck.games.devacurse.sheets.encoding import caveat
from grimdeck.games.devacurse.sheets.names import Names
from grimdeck.games.devacurse.sheets.ours import starters
from grimdeck.games.devacurse.sheets.pool import card_pool
from grimdeck.games.devacurse.sheets.sheet import read_sheet

DEFAULT_DECKS = ("fire", "water")
MAX_DUEL_TEXT = 300_000
"""Every view and record carries the rows of the cards in its duel."""


def opened(options: Json) -> Json:
    """The options with what each file holds in place of its path. A starter's name is never a path."""
    options, sheet = dict(options), SheetChoice.of(options.get("cards"))
    if isinstance(path := sheet.source, str | os.PathLike):
        with _naming(path):
            content = file_content("card sheet", path)
            options["cards"] = sheet.holding(read_sheet(content))
        if guess := caveat(content):
            logging.getLogger(__name__).warning("%s: %s", os.fspath(path), guess)
    decks = options.get("decks")
    if isinstance(decks, list | tuple) and len(decks) == 2 and any(map(_is_path, decks)):
        rows = card_pool(options.get("cards"))
        options["decks"] = [_deck_in(deck, rows) if _is_path(deck) else deck for deck in decks]
    return options


def settled(options: Json, position: object) -> Json:
    """Both decks card by card, and the rows of just the cards in the game, so that a record stands alone."""
    names = Names(card_pool(options["cards"]))
    if position is None:
        decks = [_deck(seat, deck, names) for seat, deck in enumerate(options["decks"] or [None, None])]
        used = decks[0] + decks[1]
    else:
        decks, used = None, cards_named_in(position)
        _check_position(used, names)
    rows = [names.rows[slug] for slug in sorted(set(used))]
    size = sum(len(column) + len(text) for row in rows for column, text in row.items())
    fault = (
        f"The rows of a duel's cards may have {MAX_DUEL_TEXT:,} characters, not {size:,}. Drop some columns."
    )
    require(size <= MAX_DUEL_TEXT, fault)
    return options | {"decks": decks, "cards": rows}


def rules_for(options: Json) -> Rules:
    cards = [
        CardDefinition(number, card, list(read_effect(card["effect"], TYPE_NAMES.index(card["type"]))))
        for number, card in enumerate(options["cards"])
    ]
    return Rules(cards, options["decks"] or [], options["life"])


def _starter(name: str) -> Starter | None:
    wanted = name.strip().casefold()
    return next((each for each in starters() if wanted in (each.name, each.title.casefold())), None)


def _no_starter(name: str) -> str:
    return unknown("starter deck", name, [starter.name for starter in starters()])


def _is_path(deck: object) -> bool:
    return isinstance(deck, os.PathLike) or (isinstance(deck, str) and _starter(deck) is None)


@contextmanager
def _naming(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except Faults as error:
        raise Faults(f"{error.subject} {os.fspath(path)}", error.unit, error.faults) from None


def _deck_in(path: str | os.PathLike[str], rows: Sequence[Row]) -> list[str]:
    try:
        content = file_content("deck list", path)
    except SetupError as error:
        may_be_a_name = isinstance(path, str) and not {".", "/", os.sep} & set(path)
        raise SetupError(f"{_no_starter(str(path))} {error}" if may_be_a_name else str(error)) from None
    with _naming(path):
        return list(Counter(read_deck(content, rows)).elements())


def _deck(seat: int, given: object, names: Names) -> list[str]:
    subject = f"The deck of seat {seat}"
    if isinstance(given, list | tuple):
        return check_deck(given, list(names.rows.values()), subject)
    name = DEFAULT_DECKS[seat] if given is None else given
    if not isinstance(name, str):
        raise SetupError(f"{subject} must be a starter's name or a list of card names, not {quoted(name)}.")
    starter = _starter(name)
    if starter is None:
        raise SetupError(f"{_no_starter(name)} Here a deck cannot name a file: give a list of card names.")
    lacking = [slug for slug in starter.cards if not names.fitting(slug)]
    require(
        not lacking,
        f"{subject} is {'by default ' * (given is None)}the starter {starter.name}, but the card sheet lacks "
        f"{len(lacking)} of its cards, such as {listed(lacking[:3])}. "
        'Give decks that are made of this sheet\'s cards, or leave out "only" to add it to ours.',
    )
    return check_deck(list(Counter(starter.cards).elements()), list(names.rows.values()), subject)


def _check_position(slugs: Sequence[str], names: Names) -> None:
    faults = []
    for slug in [slug for slug in dict.fromkeys(slugs) if slug not in names.rows][:20]:
        near = names.nearest(slug)
        faults.append(
            f"Unknown card in the position: {quoted(slug)}." + f" Did you mean {near}?" * bool(near)
        )
    require(not faults, " ".join(faults))
