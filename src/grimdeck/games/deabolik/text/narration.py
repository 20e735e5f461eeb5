"""Each event as a sentence of the log."""

from collections.abc import Sequence

from grimdeck.engine.log import Json
from grimdeck.engine.words import counted, listed, opening
from grimdeck.games.deabolik.text.glossary import ENTRIES, title
from grimdeck.games.deabolik.text.phrases import (
    CLAIMS,
    TIE_BREAKS,
    Voice,
    card_phrase,
    cards_phrase,
    cast_phrase,
    some,
)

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
}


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
    who = opening(voice.players[event["seat"]]) if "seat" in event else ""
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
            return f"The Year Event is {title(event['event'])}. {ENTRIES[event['event']].text}"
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
            return f"{who} cast {cast_phrase(event, voice)}."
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
        case "overlord":
            claim, overlord = CLAIMS[event["why"]], voice.of(event["seat"])
            prize = f"{event['amount']} more Influence"
            return f"{claim[0].upper()}{claim[1:]}, {overlord} became Overlord, and gained {prize} (D34)."
        case "end":
            scores = listed(f"{voice.of(seat)} {score}" for seat, score in enumerate(event["scores"]))
            tie, winners = TIE_BREAKS.get(event["decided_by"], ""), voice.opening(*event["winners"])
            return f"The Oaths were shown. The scores: {scores}. {tie}".strip() + f" {winners} won."
    return ""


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
