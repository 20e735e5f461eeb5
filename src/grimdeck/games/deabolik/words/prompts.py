"""Whose move it is, and what is asked."""

from collections.abc import Sequence

from grimdeck.engine.log import Json
from grimdeck.engine.words import counted
from grimdeck.games.deabolik.glossary import title
from grimdeck.games.deabolik.words.phrases import Voice, cast_phrase

# For each kind of question: what the asked seat is told, and what the others are told.
_PROMPTS = {
    "choose": ("Choose your Devil.", "{Who} is choosing a Devil."),
    "bid": ("Bid Souls for Leviathan, or pass.", "{Who} may bid for Leviathan."),
    "uniques": ("Your turn: cast a Unique, or go on to your pick.", "{Who} may cast a Unique."),
    "trading": ("Your turn: trade, cast a Unique, or go on to your pick.", "{Who} may trade or cast."),
    "window": ("{Caster} cast {cast}. Counter it, or pass.", "{Caster} cast {cast}. Will anyone counter?"),
    "draft": ("Put your offer together, then send it.", "{Who} is drafting an offer."),
    "reply": ("{Sender} made you an offer.", "{Who} is weighing an offer from {sender}."),
    "answer-the-call": (
        "The Call of Followers: skip your next turn for a Soul, or lose half your Souls.",
        "{Who} must answer the Call of Followers.",
    ),
    "surrender": ("Steal Power: surrender a card to {other}.", "{Who} must surrender a card to {other}."),
    "pick": ("Take an available Horde free, or buy up to three.", "{Who} is picking Hordes."),
    "buying": ("Buy another Horde, or stop.", "{Who} may buy another Horde."),
    "pick-for-another": ("Torment: choose the free Horde for {other}.", "{Who} picks a Horde for {other}."),
    "extra-eight": ("You may also buy an upcoming 8 for a Soul.", "{Who} may buy an upcoming 8."),
    "table": ("Lay a Horde on your table.", "{Who} is laying Hordes."),
    "laying": ("Lay another Horde, or stop.", "{Who} is laying Hordes."),
    "reinforce": (
        "Reinforce with up to three cards, face down. Add no Horde to summon a Soul.",
        "Waiting for {who} to reinforce.",
    ),
    "no-summon": ("Reinforce with up to three cards, face down.", "Waiting for {who} to reinforce."),
    "crystal-ball": ("The Crystal Ball lets you lay one more Horde.", "{Who} may lay one more Horde."),
    "jump": ("You may pay a Soul to loot one place earlier.", "{Who} may jump ahead in the loot."),
    "pick-loot": ("Pick from the loot.", "{Who} is picking from the loot."),
    "tome-of-power": ("The Tome offers you {card} for a Soul.", "The Tome offers {who} {card}."),
    "staff-of-undead": ("You may keep one Horde for next Year.", "{Who} may keep a Horde."),
    "discard-down": ("You are {excess} over your card limit: discard.", "{Who} must discard."),
    "selling": ("You may sell cards for a Soul each.", "{Who} may sell cards for Souls."),
}


def prompt(view: Json, names: Sequence[str]) -> str:
    voice, question = Voice(view, names), view["question"]
    if question is None:
        winners = view["result"]["winners"]
        points = counted(view["devils"][winners[0]]["score"]["total"], "point")
        return f"{voice.opening(*winners)} won with {points}."
    seat, casting, offer = view["seat"], view["casting"], view["offer"]
    mine = seat in view["waiting_on"] and view["devils"][seat]["answer"] is None
    if (
        mine
        and casting
        and question["kind"] == "window"
        and question["counter"] not in view["devils"][seat]["hand"]
    ):
        caster = voice.opening(casting["seat"])
        return f"{caster} cast {cast_phrase(casting, voice)}. You hold no counter, so pass."
    return _PROMPTS[moment_of(view)][not mine].format(
        who=voice.of(*view["waiting_on"]),
        Who=voice.opening(*view["waiting_on"]),
        other=voice.of(question.get("other")),
        card=title(question.get("card", "")),
        excess=question.get("excess"),
        Caster=casting and voice.opening(casting["seat"]),
        cast=casting and cast_phrase(casting, voice),
        sender=offer and voice.of(offer["sender"]),
        Sender=offer and voice.opening(offer["sender"]),
    )


def moment_of(view: Json) -> str:
    """The kind of question, or a variant of it that needs other words."""
    question = view["question"]
    match question["kind"]:
        case "uniques" if view["offers_left"] and view["event"] != "silence":
            return "trading"
        case "pick" if question["purchases_left"] < 3:
            return "buying"
        case "table" if question["laid"]:
            return "laying"
        case "reinforce" if view["year"] == 6 or view["event"] == "time-of-virtue":
            return "no-summon"
        case "discard-down" if not question["excess"]:
            return "selling"
    return str(question["kind"])
