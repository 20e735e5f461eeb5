"""Each event as a sentence of the log."""

from collections.abc import Sequence

from grimdeck.engine.log import Json
from grimdeck.engine.words import counted, listed, opening
from grimdeck.games.deabolik.schema import View
from grimdeck.games.deabolik.text.glossary import ENTRIES, title
from grimdeck.games.deabolik.text.phrases import (
    OVERLORD_CLAIMS,
    TIE_BREAKS,
    DevilNames,
    card_phrase,
    cards_phrase,
    cast_phrase,
    is_horde,
    some,
    strength_phrase,
)
from grimdeck.games.deabolik.text.sentences import SENTENCES


def narrate(event: Json, view: View, players: Sequence[str]) -> str:
    names, kind, why = DevilNames(view, players), event["type"], event.get("why", "")
    sentence = SENTENCES.get(f"{kind}:{why}", SENTENCES.get(kind))
    if sentence is None:
        return _narrate_set_up(event, names) or _narrate_play(event, names)
    amount, unseen = event.get("amount", 0), "a card" if kind == "surrender" else "an unseen Horde"
    return sentence.format(
        who=names.of(event.get("seat")),
        Who=names.opening(event.get("seat")),
        target=names.of(event.get("target")),
        card=card_phrase(event["card"]) if "card" in event else unseen,
        amount=amount,
        souls=some(abs(amount), "Soul"),
        changed="gained" if amount > 0 else "lost",
        why=title(why),
    )


def _narrate_set_up(event: Json, names: DevilNames) -> str:
    who = opening(names.players[event["seat"]]) if "seat" in event else ""
    match event["type"]:
        case "set-up":
            order = listed(names.players[seat] for seat in event["order"])
            return f"The Devils in this game are {listed(map(title, event['devils']))}. The order is {order}."
        case "dealt-oath":
            return f"In secret, {names.players[event['seat']]} drew {card_phrase(event['card'])}."
        case "choose":
            return f"{who} chose {title(event['devil'])}."
        case "draw" if "card" in event:
            return f"{names.opening(event['seat'])} received {card_phrase(event['card'])}."
    return ""


def _narrate_play(event: Json, names: DevilNames) -> str:
    who = names.opening(event.get("seat"))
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
            return f"{who} cast {cast_phrase(event, names)}."
        case "offer":
            return f"{who} {_offer_phrase(event['offer'], names)}."
        case "accept":
            return f"{who} accepted."
        case "reinforcements":
            laid = [
                f"{names.of(seat)} {_reinforcements_phrase(cards)}"
                for seat, cards in enumerate(event["laid"])
            ]
            return f"Reinforcements were flipped: {'; '.join(laid)}."
        case "dominance":
            forces = [
                f"{names.of(*force['seats'])} with {strength_phrase(force)}" for force in event["ranking"]
            ]
            return f"Dominance, from first to last: {'; '.join(forces)}."
        case "order":
            return f"The new turn order is {names.of(*event['order'])}."
        case "overlord":
            claim, overlord = OVERLORD_CLAIMS[event["why"]], names.of(event["seat"])
            prize = f"{event['amount']} more Influence"
            return f"{claim[0].upper()}{claim[1:]}, {overlord} became Overlord, and gained {prize} (D34)."
        case "end":
            scores = listed(f"{names.of(seat)} {score}" for seat, score in enumerate(event["scores"]))
            tie, winners = TIE_BREAKS.get(event["decided_by"], ""), names.opening(*event["winners"])
            return f"The Oaths were shown. The scores: {scores}. {tie}".strip() + f" {winners} won."
    return ""


def _offer_phrase(offer: Json, names: DevilNames) -> str:
    gives, asks = _goods_phrases(offer["gives"]), _goods_phrases(offer["asks"])
    if offer["role"]:
        leader = offer["sender"] if offer["role"] == "lead" else offer["partner"]
        gives.append(f"an alliance led by {names.of(leader)}")
    partner = names.of(offer["partner"])
    if not gives:
        return f"asked {partner} for {listed(asks)}"
    price = f", in return for {listed(asks)}" if asks else "" if offer["role"] else ", as a gift"
    return f"offered {partner} {listed(gives)}{price}"


def _goods_phrases(goods: Json) -> list[str]:
    unseen = goods["card_count"] if goods["cards"] is None else 0
    counts = ((goods["souls"], "Soul"), (goods["oaths"], "Oath"), (unseen, "hand card"))
    return [some(*each) for each in counts if each[0]] + cards_phrase(
        goods["artifacts"] + (goods["cards"] or [])
    )


def _reinforcements_phrase(cards: Sequence[str]) -> str:
    hordes = [card for card in cards if is_horde(card)]
    decoys = [some(len(cards) - len(hordes), "decoy")] if len(cards) > len(hordes) else []
    return f"showed {listed(cards_phrase(hordes) + decoys)}" if cards else "laid nothing"
