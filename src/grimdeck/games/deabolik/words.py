"""The log and the prompt, in sentences. A seat goes by its Devil's name, and the viewer is "you"."""

from collections import Counter
from collections.abc import Sequence

from grimdeck.engine.errors import listed
from grimdeck.engine.log import Json
from grimdeck.games.deabolik.glossary import GLOSSARY, title

_TEXTS = {entry.name: entry.text for entry in GLOSSARY}

# Events that one template tells. A key with a colon is for one `why`, and an empty sentence is not logged.
_SENTENCES = {
    "year": "Year {amount} of 6 began.",
    "round": "The market was refilled for round {amount} of 2.",
    "bid": "{Who} bid {souls}.",
    "pass:auction": "{Who} passed.",
    "pass:tome-of-power": "{Who} let {card} go to the discards.",
    "debt": "{Who} fell {souls} into debt. A debt at the end costs 6 points (D37).",
    "repay": "{Who} paid {souls} off the debt for Leviathan.",
    "shuffle:hordes": "The Horde discards were shuffled into a new deck.",
    "shuffle:uniques": "The Unique discards were shuffled into a new deck.",
    "unopposed": "Nobody countered {card}.",
    "counter": "{Who} countered {card}, so it did nothing (D14).",
    "force": "{Who} paid {target} an Oath to force an alliance.",
    "alliance": "{Who} and {target} allied for this Year, with {who} leading.",
    "skip:turn": "{Who} answered the Call, and gave up the next turn (U9).",
    "skip:steps": "{Who} gave up this turn's Pick and Table.",
    "defy": "{Who} defied the Call, and kept the next turn (U9).",
    "seize": "{Who} took {card} from {target}.",
    "forge": "{Who} forged {card}.",
    "surrender": "{Who} surrendered {card} to {target}.",
    "cancel": "{Who} dropped the offer unsent.",
    "decline": "{Who} declined.",
    "haggle": "{Who} wanted other terms.",
    "beg": "Under the Ritual of Torment, {who} asked {target} for a free pick (U17).",
    "take": "{Who} took {card} free.",
    "buy": "{Who} bought {card} for {souls}.",
    "draw:take": "{Who} took {card} free from the deck (P4).",
    "draw:buy": "{Who} bought {card} from the deck.",
    "table": "{Who} laid {card}.",
    "table:crystal-ball": "{Who} used the Crystal Ball to lay {card} as well (U1).",
    "no-horde": "{Who} had no Horde to lay.",
    "abstain": "{Who} abstained from laying Hordes this Year (P3).",
    "influence": "{Who} gained {amount} Influence.",
    "jump": "{Who} paid a Soul to loot before {target} (P1).",
    "loot": "{Who} looted {card}.",
    "tome": "The Tome of Power showed {card} to {who} (U4).",
    "keep": "{Who} kept {card} with the Staff of Undead (U3).",
    "discard": "{Who} lost {card} to {why}.",
    "discard:hand": "{Who} discarded {card}.",
    "discard:table": "{Who} discarded {card}.",
    "discard:staff-of-undead": "{Who} lost {card} with the Staff of Undead (U3).",
    "souls:summon": "{Who} added no Horde, and so summoned {souls} (D26).",
    "souls:dominance": "{Who} gained the first force's Soul.",
    "souls:loot": "{Who} looted the Soul.",
    "souls:sale": "{Who} gained a Soul for it (P5).",
    "souls:soul-stones": "{Who} gained a Soul from the Soul Stones (U2).",
    "souls:furnace-of-souls": "{Who} fed {souls} to the Furnace (U15).",
    "souls:call-of-followers": "{Who} {changed} {souls}.",
    "overlord": "With the most Influence, {who} became Overlord, and gained {amount} more (D34).",
}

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


class Voice:
    """Names the seats for one viewer."""

    def __init__(self, view: Json, names: Sequence[str]) -> None:
        self.viewer = view["seat"]
        self.players = ["you" if seat == self.viewer else name for seat, name in enumerate(names)]
        self.devils = [
            title(devil["name"]) if devil["name"] and seat != self.viewer else self.players[seat]
            for seat, devil in enumerate(view["devils"])
        ]

    def of(self, *seats: int | None) -> str:
        return listed(self.devils[seat] for seat in seats if seat is not None)

    def opening(self, *seats: int | None) -> str:
        return _opening(self.of(*seats))


def _opening(words: str) -> str:
    return "Y" + words[1:] if words == "you" or words.startswith(("you ", "you,")) else words


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def some(count: int, thing: str) -> str:
    """Things that are named beside cards, where a digit would read as a Horde."""
    return f"{'an' if thing == 'Oath' else 'a'} {thing}" if count == 1 else f"{_spelt(count)} {thing}s"


def card_phrase(name: str, count: int = 1) -> str:
    if name.startswith("horde-"):
        number = name.removeprefix("horde-")
        return f"{'an' if number == '8' else 'a'} {number}" if count == 1 else f"{_spelt(count)} {number}s"
    if name.startswith("oath-"):
        return (
            f"an {title(name)}" if count == 1 else f"{_spelt(count)} {title(name).replace('Oath', 'Oaths')}"
        )
    return title(name)


def _spelt(count: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count] if count < len(words) else str(count)


def cards_phrase(names: Sequence[str]) -> list[str]:
    return [card_phrase(name, count) for name, count in Counter(names).items()]


def narrate(event: Json, view: Json, names: Sequence[str]) -> str:
    voice, kind, why = Voice(view, names), event["type"], event.get("why", "")
    sentence = _SENTENCES.get(f"{kind}:{why}", _SENTENCES.get(kind))
    if sentence is None:
        return _narrate_set_up(event, voice) or _narrate_play(event, voice)
    amount, unseen = event.get("amount", 0), "a card" if kind == "surrender" else "an unseen Horde"
    return sentence.format(
        who=voice.of(event.get("seat")),
        Who=voice.opening(event.get("seat")),
        target=voice.of(event.get("target")),
        card=card_phrase(event["card"]) if "card" in event else unseen,
        amount=amount,
        souls=some(abs(amount), "Soul"),
        changed="gained" if amount > 0 else "lost",
        why=title(why),
    )


def _narrate_set_up(event: Json, voice: Voice) -> str:
    who = _opening(voice.players[event["seat"]]) if "seat" in event else ""
    match event["type"]:
        case "set-up":
            order = listed(voice.players[seat] for seat in event["order"])
            return f"The Devils in this game are {listed(map(title, event['devils']))}. The order is {order}."
        case "dealt-oath":
            return f"In secret, {voice.players[event['seat']]} drew {card_phrase(event['card'])}."
        case "choose":
            return f"{who} chose {title(event['devil'])}."
        case "draw" if "card" in event:
            return f"{voice.opening(event['seat'])} received {card_phrase(event['card'])}."
    return ""


def _narrate_play(event: Json, voice: Voice) -> str:
    who = voice.opening(event.get("seat"))
    match event["type"]:
        case "year-event":
            return f"The Year Event is {title(event['event'])}. {_TEXTS[event['event']]}"
        case "foresee":
            return f"{who} saw {title(event['event'])} coming, in the Crystal Ball (U1)."
        case "leviathan" if "seat" in event:
            return f"{who} won Leviathan for {counted(event['amount'], 'Soul')}."
        case "leviathan":
            return "Nobody bid for Leviathan."
        case "loot-laid":
            return f"The loot is {listed(['a Soul', *cards_phrase(event['cards'])])}."
        case "loot-left":
            return f"Nobody took {listed(['the Soul'] * event['soul'] + cards_phrase(event['cards']), 'or')}."
        case "cast":
            return f"{who} cast {_cast(event, voice)}."
        case "offer":
            return f"{who} {_terms(event['offer'], voice)}."
        case "accept":
            return f"{who} accepted."
        case "reinforcements":
            laid = [f"{voice.of(seat)} {_flipped(cards)}" for seat, cards in enumerate(event["laid"])]
            return f"Reinforcements were flipped: {'; '.join(laid)}."
        case "dominance":
            forces = [_force(force, voice) for force in event["ranking"]]
            return f"Dominance, from first to last: {'; '.join(forces)}."
        case "order":
            return f"The new turn order is {voice.of(*event['order'])}."
        case "end":
            scores = listed(f"{voice.of(seat)} {score}" for seat, score in enumerate(event["scores"]))
            tie = " The tie was settled by D36." * (event["scores"].count(max(event["scores"])) > 1)
            return f"The Oaths were shown. The scores: {scores}.{tie} {voice.opening(*event['winners'])} won."
    return ""


def _cast(cast: Json, voice: Voice) -> str:
    card, on_self = title(cast["card"]), cast["seat"] == voice.viewer
    seats = listed(
        "yourself" if on_self and seat == voice.viewer else voice.of(seat) for seat in cast["targets"]
    )
    if cast["object"]:
        return f"{card} on {card_phrase(cast['object'])}" + (f" held by {seats}" if cast["targets"] else "")
    return f"{card} on {seats}" if cast["targets"] else card


def _terms(offer: Json, voice: Voice) -> str:
    gives, asks = _goods(offer["gives"]), _goods(offer["asks"])
    if offer["role"]:
        leader = offer["sender"] if offer["role"] == "lead" else offer["partner"]
        gives.append(f"an alliance led by {voice.of(leader)}")
    partner = voice.of(offer["partner"])
    if not gives:
        return f"asked {partner} for {listed(asks)}"
    price = f", in return for {listed(asks)}" if asks else "" if offer["role"] else ", as a gift"
    return f"offered {partner} {listed(gives)}{price}"


def _goods(goods: Json) -> list[str]:
    unseen = goods["card_count"] if goods["cards"] is None else 0
    counts = ((goods["souls"], "Soul"), (goods["oaths"], "Oath"), (unseen, "hand card"))
    return [some(*each) for each in counts if each[0]] + cards_phrase(
        goods["artifacts"] + (goods["cards"] or [])
    )


def _flipped(cards: Sequence[str]) -> str:
    hordes = [card for card in cards if card.startswith("horde-")]
    decoys = [some(len(cards) - len(hordes), "decoy")] if len(cards) > len(hordes) else []
    return f"showed {listed(cards_phrase(hordes) + decoys)}" if cards else "laid nothing"


def _force(force: Json, voice: Voice) -> str:
    strength = card_phrase(f"horde-{force['number']}", force["count"]) if force["count"] else "nothing"
    return f"{voice.of(*force['seats'])} with {strength}"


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
        return f"{voice.opening(casting['seat'])} cast {_cast(casting, voice)}. You hold no counter, so pass."
    return _PROMPTS[_moment(view)][not mine].format(
        who=voice.of(*view["waiting_on"]),
        Who=voice.opening(*view["waiting_on"]),
        other=voice.of(question.get("other")),
        card=title(question.get("card", "")),
        excess=question.get("excess"),
        Caster=casting and voice.opening(casting["seat"]),
        cast=casting and _cast(casting, voice),
        sender=offer and voice.of(offer["sender"]),
        Sender=offer and voice.opening(offer["sender"]),
    )


def _moment(view: Json) -> str:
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
