"""The note beside each move."""

from grimdeck.engine.words import counted, listed
from grimdeck.games.deabolik.terminal.naming import face, goods_of, is_horde, who
from grimdeck.games.deabolik.text.glossary import ENTRIES
from grimdeck.games.deabolik.text.prompts import going_on
from grimdeck.terminal.board import View

# A key with a colon is for one kind of question.
_NOTES = {
    "done:pick": "pick no more",
    "done:extra-eight": "buy no 8",
    "done:table": "lay no more",
    "done:crystal-ball": "lay no more",
    "done:discard-down": "keep the rest",
    "pass:bid": "leave the auction for good",
    "pass:window": "let it act",
    "pass:jump": "keep your place",
    "pass:tome-of-power": "let it be discarded",
    "pass:staff-of-undead": "keep none",
    "skip": "gain a Soul, and lose your next turn",
    "counter": "cancel it: both cards are discarded",
    "take": "let the Ritual's holder choose your free Horde",
    "take deck": "free, and unseen by the others",
    "abstain": "lay no Horde in either round of this Year",
    "jump": "pay a Soul to pick one place earlier",
    "reinforce": "lay nothing",
    "loot soul": "gain a Soul",
    "lead": "ally: you get the Influence, your partner the Soul",
    "support": "ally: your partner gets the Influence, you the Soul",
    "give oath": "it will score your Influence for your partner",
    "ask oath": "it will score your partner's Influence for you",
    "cancel": "drop the offer unsent",
    "haggle": "decline, and draft terms of your own",
}


def note_on(move: str, view: View) -> str:
    question, devil = view["question"], view["devils"][view["seat"]]
    if note := _NOTES.get(f"{move}:{question['kind']}", _NOTES.get(move)):
        return note
    match move.split():
        case ["done"] if question["kind"] == "uniques":
            return going_on(view)
        case ["pay"] if question["kind"] == "answer-the-call":
            return f"keep your turn, and lose {counted(question['cost'], 'Soul')}"
        case ["cast", card, *targets]:
            return f"on {aim(targets, view)}. " * bool(targets) + cast_text(card, view)
        case ["offer", seat]:
            return f"draft an offer to {who(view, int(seat))}, item by item"
        case ["force", seat]:
            return f"give {who(view, int(seat))} an Oath, and be supported"
        case ["accept"]:
            return f"get {goods_of(view, 'gives')}; give {goods_of(view, 'asks')}{_alliance(view)}"
        case ["pay"]:
            return f"a Soul. {ENTRIES[question['card']].text}"
        case ["bid", souls] if int(souls) > devil["souls"]:
            return f"you would owe {counted(int(souls) - devil['souls'], 'Soul')}"
        case ["buy", "deck"]:
            return f"{price(view)}: an unseen Horde, and your last purchase"
        case ["buy", "upcoming", place]:
            return f"{price(view)}; {_collected(view['upcoming'][int(place)], devil)}"
        case ["buy", card]:
            return f"{price(view)}; {_collected(card, devil)}"
        case ["take", card] if question["kind"] == "pick":
            return f"free; {_collected(card, devil)}"
        case ["table", card]:
            return _collected(card, devil)
        case ["reinforce", *cards] if not any(map(is_horde, cards)):
            return "a bluff: Oaths come back to your hand"
        case [*_, card] if card in ENTRIES and not is_horde(card):
            return ENTRIES[card].text
    return ""


def cast_text(card: str, view: View) -> str:
    return ENTRIES[card].text + " It may be countered." * (card in view["counterable"])


def aim(targets: list[str], view: View) -> str:
    """What a cast's targets name."""
    seats = [who(view, int(target)) for target in targets if target.isdecimal()]
    cards = [face(target) for target in targets if not target.isdecimal()]
    if seats and cards:
        return f"your {cards[0]}" if seats == ["you"] else f"{seats[0]}'s {cards[0]}"
    return listed(seats + cards)


def price(view: View) -> str:
    return counted(view["question"].get("price", 1), "Soul")


def _collected(card: str, devil: View) -> str:
    places = ((devil["table"].count(card), "tabled"), (devil["hand"].count(card), "in hand"))
    held = [f"{count} {place}" for count, place in places if count]
    return f"{face(card)}s: {', '.join(held) or 'none yet'}"


def _alliance(view: View) -> str:
    return {None: "", "lead": "; you support", "support": "; you lead"}[view["offer"]["role"]]
