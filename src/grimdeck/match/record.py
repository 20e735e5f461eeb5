"""Reading records, the one stored form of a game."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from grimdeck.engine.errors import GrimdeckError, RecordError, quoted
from grimdeck.engine.validation import check_int, check_list, check_object, require
from grimdeck.match import plugins
from grimdeck.match.match import RECORD_FORMAT, Match, start_without_files
from grimdeck.match.registry import find_game

MAX_RECORD_BYTES = 5_000_000
MAX_MOVES: Final = 50_000

_KEYS = ("game", "rules", "players", "options", "seed", "moves")


def read_record(data: bytes) -> Any:
    """The JSON value in a record's file, which may be in UTF-8, UTF-16 or UTF-32."""
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(f"A record may have at most {MAX_RECORD_BYTES:,} bytes.")
    if not data.strip():
        raise RecordError("The record is empty.")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"The record is not valid JSON, at {where}: {error.msg}.") from None
    except UnicodeError:
        raise RecordError("The record is not text in UTF-8 or UTF-16.") from None
    except (ValueError, RecursionError):
        raise RecordError("The record has a number too long, or lists too deep, to be read.") from None


def load(record: Mapping[str, Any]) -> Match:
    """The match that a record replays to. Raises `RecordError` for a damaged or newer one."""
    *_, match = moments(record)
    return match


def moments(record: Mapping[str, Any]) -> Iterator[Match]:
    """One match, given at its start and again after each move and concession of the record."""
    try:
        match, moves = _opening(record)
        concessions = _concessions(record.get("concessions", []), match.players, len(moves))
    except GrimdeckError as error:
        raise RecordError(f"The record cannot be read. {error}") from None
    yield from _conceding(match, concessions.get(0, []))
    for number, entry in enumerate(moves, start=1):
        try:
            match.play(*check_list("A move, as [seat, text],", entry, 2))
        except GrimdeckError as error:
            raise RecordError(f"The record fails at move {number}, {quoted(entry)}. {error}") from None
        yield from _conceding(match, concessions.get(number, []))


def _conceding(match: Match, seats: list[int]) -> Iterator[Match]:
    yield match
    for seat in seats:
        if match.over:
            raise RecordError(f"The record has seat {seat} concede a game that is over.")
        match._concede(seat)
        yield match


def _concessions(given: object, players: int, moves: int) -> dict[int, list[int]]:
    """The seats that conceded, by how many moves came before."""
    notes = check_list("Its concessions", given)
    require(len(notes) <= players, "It has more concessions than seats.")
    concessions: dict[int, list[int]] = {}
    for note in notes:
        noted = check_object("A concession", note, ["seat", "after"])
        seat = check_int("A concession's seat", noted["seat"], 0, players - 1)
        after = check_int("The number of moves before a concession", noted["after"], 0, moves)
        concessions.setdefault(after, []).append(seat)
    return concessions


def _opening(given: object) -> tuple[Match, Sequence[Any]]:
    _check_version("format", check_object("A record", given, ["format"])["format"], RECORD_FORMAT)
    record = check_object("It", given, _KEYS)
    game = find_game(record["game"])
    _check_version("rules", record["rules"], game.rules_version, plugins.package_of("game", game.name))
    seed, moves = record["seed"], check_list("Its moves", record["moves"])
    require(
        isinstance(seed, str) and seed.isascii() and seed.isdigit() and len(seed) < 50,
        f"Its seed must be a string of up to 39 digits, not {quoted(seed)}.",
    )
    require(len(moves) <= MAX_MOVES, f"It may have at most {MAX_MOVES:,} moves.")
    players = check_int("Its number of players", record["players"])
    options, position = check_object("Its options", record["options"]), record.get("position")
    return start_without_files(game.name, players, int(seed), options, position, int(record["rules"])), moves


def _check_version(key: str, given: object, newest: int, package: str = "grimdeck") -> None:
    version = check_int(f"Its {key} version", given, low=1)
    require(
        version <= newest,
        f"Its {key} version is {version}, newer than this {package}'s {newest}. "
        f"Upgrade {package} to open it.",
    )
