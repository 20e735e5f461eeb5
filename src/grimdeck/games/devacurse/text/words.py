"""The log and the prompt, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from grimdeck.engine.log import Json
from grimdeck.engine.words import counted, listed, opening

View = Mapping[str, Any]

ROW_KEYS = {"soldier": "battlefield", "hero": "arena", "invention": "inventions", "prayer": "temple"}
"""Where a view has each row of a side."""

# A key with a colon is for one `why`. An event with no sentence is not logged.
_SENTENCES = {
    "spiral": "Spiral {amount} began.",
    "construction": "Construction began, and {who} had order.",
    "combat": "Combat began.",
    "keep": "{Who} kept the first five cards.",
    "redraw": "{Who} shuffled the first five cards back.",
    "discard": "{Who} discarded {card}.",
    "pass:prayer": "{Who} laid no prayer.",
    "pray:open": "{Who} laid {card} as an open prayer.",
    "pray:closed": "{Who} laid {secret} face down as a closed prayer.",
    "unveil": "{Who} turned up a closed prayer (V12).",
    "call": "{Who} called {card}.",
    "ability": "{card}: {ability}",
    "deplete:blessing": "{Who} depleted {prayer}.",
    "deplete:effect": "{Piece} was depleted.",
    "bless": "{Who} made {blessings}.",
    "bury:sacrifice": "{Who} sacrificed {card} (V9).",
    "bury:damage": "{Piece} fell.",
    "bury:destroy": "{Piece} was destroyed.",
    "bury:hero": "{Piece} left the arena for the cenotaph (H4).",
    "guard": "{Who} set {card} as guardian.",
    "attack": "{Who} attacked with {card}.",
    "block": "{Who} blocked with {card}.",
    "intercept": "{Piece} met it as guardian (H8).",
    "damage": "{Piece} took {amount} damage.",
    "heal": "{Piece} was healed of {amount} damage.",
    "prompt": "{Piece} became prompt.",
    "poison": "{Piece} was poisoned, and will stay depleted next spiral.",
    "return": "{Piece} returned to hand.",
    "recover": "{Who} recovered {card} from the cenotaph.",
    "life": "{Who} {changed} {amount} life.",
    "life:pierce": "{Who} lost {amount} life to pierce.",
    "life:drain": "{Who} drained {amount} life.",
}

# For each kind of question, or variant of one: what the asked seat is told, and what the other is told.
_PROMPTS = {
    "keep-or-redraw": ("Keep these five cards, or shuffle them back and draw anew.", "{Who} may redraw."),
    "second-draw": ("Draw a second card, or pass.", "{Who} may draw a second card."),
    "no-draw": ("Your universe is empty, so pass.", "{Who} may draw a second card."),
    "cut-down": ("Your hand is over seven: discard {owed}.", "{Who} must discard down to seven."),
    "pray": ("Lay a card in your temple, open or closed, or pass.", "{Who} may lay a prayer."),
    "no-prayer": ("You hold no card that can be a prayer, so pass.", "{Who} may lay a prayer."),
    "calling": ("Call soldiers and events, or go on.", "{Who} may call soldiers and events."),
    "muster": ("Call a hero or set a guardian, or go on.", "{Who} may call a hero or set a guardian."),
    "hero-only": ("Your guardian is set. Call a hero, or go on.", "{Who} may still call a hero."),
    "guardian-only": ("Your hero is called. Set a guardian, or go on.", "{Who} may still set a guardian."),
    "mustered": ("Your hero and guardian are set. Go on when you are ready.", "{Who} may call a flash."),
    "go": ("Attack with a soldier, or pass.", "{Who} may attack."),
    "no-attacker": ("No soldier of yours can attack. Pass when you are ready.", "{Who} may call a flash."),
    "block": ("{attacker} attacks. Block it, or take the damage.", "{Who} may block {attacker}."),
    "no-blocker": ("{attacker} attacks, and you have no blocker for it.", "{Who} cannot block {attacker}."),
    "flashes": ("Call a flash before the blows fall, or pass.", "{Who} may call a flash."),
    "no-fight": ("A fighter is gone, so no blows fall. Call a flash, or pass.", "{Who} may call a flash."),
    "hero-go": ("Attack with your hero, or pass.", "{Who} may attack with a hero."),
    "aim": ("Choose a target for {card}: {ability}", "{Who} must choose a target for {card}."),
    "discard": ("Discard {owed}.", "{Who} must discard {owed}."),
}


def _who(view: Json, names: Sequence[str], seats: Sequence[int]) -> dict[str, str]:
    words = listed("you" if seat == view["seat"] else names[seat] for seat in seats)
    return {"who": words, "Who": opening(words)}


def title(view: View, slug: str | None, unseen: str = "") -> str:
    """A card's name, or `unseen` for one that the viewer is not shown."""
    return unseen if slug is None else str(view["cards"][slug]["name"])


def piece_at(view: View, whose: str, row: str, place: str = "0") -> View:
    """The card in play that a move's words name, as in "enemy soldier 1"."""
    side = view["sides"][view["seat"] if whose == "own" else 1 - view["seat"]]
    piece: View = side[ROW_KEYS[row]][int(place)]
    return piece


def _some(count: int, thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}" if count == 1 else counted(count, thing)


def narrate(event: Json, view: Json, names: Sequence[str]) -> str:
    kind, why, amount = event["type"], event.get("why", ""), event.get("amount", 0)
    if kind == "end":
        return _result(event, view, names)
    seat, card = event["seat"], title(view, event.get("card"))
    who = _who(view, names, [seat] if seat >= 0 else [])
    whose = "Your" if seat == view["seat"] else f"{who['who']}'s"
    piece = f"{whose} {card or 'closed prayer'}"
    if kind == "draw":
        drawn = listed(title(view, slug) for slug in event["cards"]) if "cards" in event else ""
        return f"{who['Who']} drew {drawn or _some(amount, 'card')}."
    if kind == "boost":
        numbers = [f"{event['power']:+}/{event['health']:+}"] if event["power"] or event["health"] else []
        return f"{piece} got {listed(numbers + event['skills'])} for this spiral."
    return _SENTENCES.get(f"{kind}:{why}", _SENTENCES.get(kind, "")).format(
        **who,
        Piece=piece,
        card=card,
        secret=card or "a card",
        prayer=card or "a closed prayer",
        ability=event.get("ability"),
        amount=abs(amount),
        changed="gained" if amount > 0 else "lost",
        blessings=_some(amount, f"{why} blessing"),
    )


def _result(result: Json, view: Json, names: Sequence[str]) -> str:
    cause = "A universe ran out. " if result["why"] == "universe" else ""
    if all(side["life"] <= 0 for side in view["sides"]):
        cause = "Both fell to 0 life or less. "
    if len(result["winners"]) == 2:
        return f"{cause}Life is equal, so the duel is a draw."
    return f"{cause}{_who(view, names, result['winners'])['Who']} won the duel{' on life' if cause else ''}."


def prompt(view: Json, names: Sequence[str]) -> str:
    question = view["question"]
    if question is None:
        return _result(view["result"], view, names)
    soldiers = {piece["id"]: piece["card"] for side in view["sides"] for piece in side["battlefield"]}
    return _PROMPTS[_variant(view)][view["seat"] not in view["waiting_on"]].format(
        **_who(view, names, view["waiting_on"]),
        attacker=title(view, soldiers.get(view["fight"] and view["fight"]["attacker"])),
        card=title(view, question.get("card")),
        ability=question.get("ability"),
        owed=_some(_owed(view), "card"),
    )


def _variant(view: Json) -> str:
    """The kind of question, or a variant of it in which its usual words would offer what cannot be done."""
    question, seat = view["question"], view["seat"]
    own = view["sides"][seat] if seat in view["waiting_on"] else None
    match question["kind"]:
        case "second-draw" if own and not own["universe_size"]:
            return "no-draw"
        case "pray" if own and all(view["cards"][card]["type"] == "hero" for card in own["hand"]):
            return "no-prayer"
        case "muster" if question["hero_called"]:
            return "mustered" if question["guardian_set"] else "guardian-only"
        case "muster" if question["guardian_set"]:
            return "hero-only"
        case "go" if not question["may_attack"]:
            return "no-attacker"
        case "block" if not question["may_block"]:
            return "no-blocker"
        case "flashes":
            in_play = {piece["id"] for side in view["sides"] for piece in side["battlefield"] + side["arena"]}
            return "flashes" if in_play.issuperset(view["fight"].values()) else "no-fight"
    return str(question["kind"])


def _owed(view: Json) -> int:
    """How many cards are still to be discarded."""
    question, seat = view["question"], view["seat"]
    if "excess" in question and seat is not None:
        return int(question["excess"][seat]) - len(view["sides"][seat]["answers"])
    return int(min(question.get("owed", 0), view["sides"][view["waiting_on"][0]]["hand_size"]))
