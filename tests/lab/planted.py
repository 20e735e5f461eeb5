"""A sheet of cards that are all alike, but for one that is plainly too strong."""

NAMES = [f"Clerk {number:02}" for number in range(13)]
GIANT = "<b>Giant</b> & Co"


def soldier(name, **cells):
    row = {"name": name, "type": "soldier", "element": "fire", "cost": "1", "power": "2", "health": "2"}
    return row | {"skills": "swift", "effect": ""} | cells


FAIR_SHEET = [soldier(name) for name in [*NAMES, GIANT, "Clerk 13"]]
SHEET = [
    *FAIR_SHEET[:-2],
    soldier(GIANT, cost="0", power="20", health="20", skills="swift flying"),
    FAIR_SHEET[-1],
]
WITH_GIANT = [*NAMES * 3, GIANT, GIANT, GIANT]
WITHOUT_GIANT = [*NAMES * 3, *["Clerk 13"] * 3]


def duel(sheet=SHEET, **rest):
    options = {"cards": sheet, "decks": [WITH_GIANT, WITHOUT_GIANT], "life": 8}
    return {"game": "devacurse", "options": options, "bots": "random", "workers": 1} | rest
