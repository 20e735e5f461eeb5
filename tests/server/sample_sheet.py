"""A small sheet of a designer's own, and decks that are built from it."""

import csv
import io
from typing import Any

from tests.server.harness import Client, LiveServer


def imp(number: int, **cells: str) -> dict[str, str]:
    row = {"name": f"Imp {number:02}", "type": "soldier", "element": "fire", "cost": "0", "power": "9"}
    return row | {"health": "1", "skills": "swift", "effect": ""} | cells


ROWS = [imp(number) for number in range(45)]


def deck_from(first: int) -> list[str]:
    """Three each of fourteen imps, as moves spell them."""
    return [f"imp-{number:02}" for number in range(first, first + 14) for _ in range(3)]


def list_from(first: int) -> str:
    return "".join(f"3x Imp {number:02}\n" for number in range(first, first + 14))


def csv_of(rows: list[dict[str, str]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def host(server: LiveServer, *seats: str, **options: Any) -> Client:
    options = {"cards": {"only": ROWS}, "decks": [deck_from(0)] * 2} | options
    return server.open_table(*(seats or ["human"] * 2), game="devacurse", **options)


def decks_at(visitor: Client) -> list[list[str]]:
    return [sorted(side["deck"]) for side in visitor.look()["view"]["sides"]]
