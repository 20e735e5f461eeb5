"""The log: each event as a sentence."""

from collections.abc import Sequence

from grimdeck.engine.words import listed
from grimdeck.games.devacurse.rules.effects.verbs import LOG_SENTENCES
from grimdeck.games.devacurse.schema import GameEvent, View
from grimdeck.games.devacurse.text.lookup import card_name, some, who

# A key with a colon is for one `why`. An event with no sentence is not logged.
_SENTENCES = {
    **LOG_SENTENCES,  # Each effect verb brings its own.
    "spiral": "Spiral {amount} began.",
    "construction": "Construction began, and {who} had order.",
    "combat": "Combat began.",
    "keep": "{Who} kept the first five cards.",
    "redraw": "{Who} shuffled the first five cards back.",
    "draw": "{Who} drew {drawn}.",
    "discard": "{Who} discarded {card}.",
    "pass:prayer": "{Who} laid no prayer.",
    "pray:open": "{Who} laid {card} as an open prayer.",
    "pray:closed": "{Who} laid {secret} face down as a closed prayer.",
    "unveil": "{Who} turned up a closed prayer (V12).",
    "call": "{Who} called {card}.",
    "ability": "{card}: {ability}",
    "deplete:blessing": "{Who} depleted {prayer}.",
    "bless": "{Who} made {blessings}.",
    "bury:sacrifice": "{Who} sacrificed {card} (V9).",
    "bury:damage": "{Piece} fell.",
    "bury:hero": "{Piece} left the arena for the cenotaph (H4).",
    "guard": "{Who} set {card} as guardian.",
    "attack": "{Who} attacked with {card}.",
    "block": "{Who} blocked with {card}.",
    "intercept": "{Piece} met it as guardian (H8).",
    "damage": "{Piece} took {amount} damage.",
    "poison": "{Piece} was poisoned, and will stay depleted next spiral.",
    "life": "{Who} {changed} {amount} life.",
    "life:pierce": "{Who} lost {amount} life to pierce.",
    "life:drain": "{Who} drained {amount} life.",
}


def narrate(event: GameEvent, view: View, names: Sequence[str]) -> str:
    kind, why, amount = event["type"], event.get("why", ""), event.get("amount", 0)
    if kind == "end":
        return ending(view, names, event["winners"], why)
    sentence = _SENTENCES.get(f"{kind}:{why}", _SENTENCES.get(kind))
    if sentence is None:
        return ""
    seat, card = event["seat"], card_name(view, event.get("card"))
    player = who(view, names, [seat] if seat >= 0 else [])
    whose = "Your" if seat == view["seat"] else f"{player['who']}'s"
    drawn = [card_name(view, slug) for slug in event.get("cards", [])]
    power, health = event.get("power", 0), event.get("health", 0)
    numbers = [f"{power:+}/{health:+}"] if power or health else []
    return sentence.format(
        **player,
        Piece=f"{whose} {card or 'closed prayer'}",
        card=card,
        secret=card or "a card",
        prayer=card or "a closed prayer",
        ability=event.get("ability"),
        amount=abs(amount),
        changed="gained" if amount > 0 else "lost",
        blessings=some(amount, f"{why} blessing"),
        drawn=listed(drawn) if drawn else some(amount, "card"),
        boost=listed(numbers + event.get("skills", [])),
    )


def ending(view: View, names: Sequence[str], winners: Sequence[int], why: str) -> str:
    cause = "A universe ran out. " if why == "universe" else ""
    if all(side["life"] <= 0 for side in view["sides"]):
        cause = "Both fell to 0 life or less. "
    if len(winners) == 2:
        return f"{cause}Life is equal, so the duel is a draw."
    return f"{cause}{who(view, names, winners)['Who']} won the duel{' on life' if cause else ''}."
