"""What the card editor asks: how a card that is being typed reads, and a table to try it on."""

from dataclasses import asdict

from grimdeck.engine.log import Json
from grimdeck.engine.validation import require
from grimdeck.server.jobs.decks import deal_header, workshop_named
from grimdeck.sheets.art import art_warning
from grimdeck.sheets.edited_card import check_edited_card
from grimdeck.sheets.model import Row


def read_draft(game: str, given: Row, rows: object, typed: str | None) -> Json:
    workshop = workshop_named(game)
    pool = workshop.context_of(rows)
    card, faults = check_edited_card(workshop.format, given, pool)
    completions = [] if typed is None else workshop.completions(typed, card, [*pool, card])
    return {
        "card": card,
        "faults": [*map(asdict, faults)],
        "completions": [*map(asdict, completions)],
        "art_warning": art_warning(card),
    }


def practice_record(game: str, given: Row, rows: object, seed: int) -> Json:
    workshop = workshop_named(game)
    pool = workshop.context_of(rows)
    card, faults = check_edited_card(workshop.format, given, pool)
    require(not faults, " ".join(fault.message for fault in faults))
    require(workshop.format.is_a_card(card), "Only a card can be tried. Give this to one, and try that.")
    practice = workshop.practice(card, [*pool, card])
    header = deal_header(game, 2, seed, practice.options, practice.position)
    return header | {"moves": [list(move) for move in practice.moves]}
