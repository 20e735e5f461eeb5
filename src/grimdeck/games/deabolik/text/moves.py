"""Each move's label, parts and preview, from the asked seat's view alone."""

from collections.abc import Sequence
from typing import Any

from grimdeck.engine.description import MoveDescription
from grimdeck.engine.words import counted, listed
from grimdeck.games.deabolik.rules.cards import DEFINITIONS
from grimdeck.games.deabolik.rules.casting import described
from grimdeck.games.deabolik.rules.hordes import MAX_PURCHASES
from grimdeck.games.deabolik.rules.scoring import DEBT_PENALTY
from grimdeck.games.deabolik.rules.spelling import SPELLINGS
from grimdeck.games.deabolik.schema import AnswerParts, CardParts, MoveParts, Place, View
from grimdeck.games.deabolik.text.glossary import ENTRIES, title
from grimdeck.games.deabolik.text.phrases import (
    DevilNames,
    aim_phrase,
    card_phrase,
    cards_phrase,
    cast_phrase,
    goods_phrase,
    is_horde,
    short_name,
    some,
)
from grimdeck.games.deabolik.text.prompts import going_on

# The caption and preview of a move that names nothing, by the move and the kind of question.
_ANSWERS = {
    "counter:window": ("Counter", "Cancel it: both cards are discarded."),
    "pass:window": ("Pass", "Let it act."),
    "done:pick": ("Take none", "Pick no more."),
    "done:table": ("Done", "Lay no more."),
    "done:discard-down": ("Done", "Keep the rest."),
    **{key: words for card in DEFINITIONS for key, words in card.answers.items()},
}
_ANSWER_LABELS = {"done": "Stop there", "take": "Ask for your free pick", "skip": "Skip your next turn"}

# The label and preview of those steps of an offer that name no card.
_TRADE_STEPS = {
    "give soul": ("Give a Soul", ""),
    "give oath": ("Give an Oath", "It will score your Influence for your partner."),
    "ask soul": ("Ask for a Soul", ""),
    "ask oath": ("Ask for an Oath", "It will score your partner's Influence for you."),
    "lead": ("Offer to lead an alliance", "Ally: you get the Influence, your partner the Soul."),
    "support": ("Offer your support", "Ally: your partner gets the Influence, you the Soul."),
    "send": ("Send the offer", ""),
    "cancel": ("Drop the offer", "Drop the offer unsent."),
    "decline": ("Decline", ""),
    "haggle": ("Haggle", "Decline, and draft terms of your own."),
}
_PLACES: dict[str, Place] = {"choose": "devil", "loot": "loot", "keep": "table"}


def describe_move(view: View, action: int, players: Sequence[str]) -> MoveDescription:
    return _MoveWriter(view, DevilNames(view, players)).describe(action)


class _MoveWriter:
    def __init__(self, view: View, names: DevilNames) -> None:
        assert view["seat"] is not None
        assert view["question"] is not None
        self.view, self.names, self.seat, self.question = view, names, view["seat"], view["question"]
        self.devil = view["devils"][self.seat]

    def describe(self, action: int) -> MoveDescription:
        text = SPELLINGS[action]
        words: list[Any] = text.split()
        match words:
            case [verb, *_] if text in _TRADE_STEPS:
                return _move(*_TRADE_STEPS[text], {"verb": verb})
            case ["cast", *_]:
                return self._cast(action)
            case ["reinforce", *cards]:
                return self._reinforce(cards)
            case ["bid", amount]:
                return self._bid(int(amount))
            case ["offer" | "force" as verb, seat]:
                return self._approach(verb, int(seat))
            case ["give" | "ask" as verb, card]:
                label = f"{'Give' if verb == 'give' else 'Ask for'} {card_phrase(card)}"
                return _move(label, _rules_text(card), {"verb": verb, "card": card})
            case ["accept"]:
                return _move("Accept", self._exchange(), {"verb": "accept"})
            case ["take", card]:
                return self._take(card)
            case ["buy", *_, source]:
                return self._buy(source)
            case [verb, *where, card]:
                return self._use(verb, card, tabled=bool(where))
        return self._answer(text)

    def _answer(self, text: str) -> MoveDescription:
        question, label = self.question, _ANSWER_LABELS.get(text, text.title())
        caption, preview = _ANSWERS.get(f"{text}:{question['kind']}", (label, ""))
        if text == "counter":
            return _move(label, preview, {"verb": "answer", "caption": caption, "card": question["counter"]})
        if "pick_follows" in question:
            label = going_on(self.view).capitalize()
            caption, preview = "Go on", f"{label}."
        elif "purchases_left" in question and question["purchases_left"] < MAX_PURCHASES:
            label, caption = "Buy no more", "Done"
        cost, card_text = counted(question.get("cost", 0), "Soul"), _rules_text(question.get("card", ""))
        parts: AnswerParts = {"verb": "pass" if text in ("done", "pass") else "answer", "caption": caption}
        return _move(label, preview.format(cost=cost, card_text=card_text), parts)

    def _cast(self, action: int) -> MoveDescription:
        cast = described(self.seat, action)
        card, warning = cast["card"], "It may be countered." * (cast["card"] in self.view["counterable"])
        return _move(
            f"Cast {cast_phrase(cast, self.names)}",
            f"{_rules_text(card)} {warning}".strip(),
            {
                "verb": "cast",
                "card": card,
                "targets": cast["targets"],
                "object": cast["object"],
                "aim": aim_phrase(cast, self.names),
                "warning": warning,
            },
        )

    def _reinforce(self, cards: list[str]) -> MoveDescription:
        hordes = [card for card in cards if is_horde(card)]
        decoys = [f"oath-{self.devil['name']}"] * (len(cards) - len(hordes))
        laid = cards_phrase(hordes) + [some(len(decoys), "decoy")] * bool(decoys)
        return _move(
            f"Reinforce with {listed(laid) if laid else 'nothing'}",
            "" if hordes else "A bluff: Oaths come back to your hand." if decoys else "Lay nothing.",
            {"verb": "reinforce", "cards": hordes + decoys},
        )

    def _bid(self, amount: int) -> MoveDescription:
        owed = amount - self.devil["souls"]
        debt = f"You would owe {counted(owed, 'Soul')}, and a debt at the end costs {DEBT_PENALTY} points"
        preview = f"{debt} (D37)." if owed > 0 else ""
        return _move(f"Bid {counted(amount, 'Soul')}", preview, {"verb": "bid", "amount": amount})

    def _approach(self, verb: str, seat: int) -> MoveDescription:
        other = self.names.of(seat)
        if verb == "offer":
            label, preview = f"Make {other} an offer", f"Draft an offer to {other}, item by item."
            return _move(label, preview, {"verb": "offer", "seat": seat, "caption": f"Trade with {other}"})
        return _move(
            f"Force {other} into an alliance",
            f"Give {other} an Oath, and be supported.",
            {"verb": "force", "seat": seat, "caption": "Pay an Oath to force an alliance"},
        )

    def _exchange(self) -> str:
        view, offer = self.view, self.view["offer"]
        assert offer is not None
        role = {None: "", "lead": "; you support", "support": "; you lead"}[offer["role"]]
        return f"Get {goods_phrase(view, offer, 'gives')}; give {goods_phrase(view, offer, 'asks')}{role}."

    def _take(self, card: str) -> MoveDescription:
        other = self.question.get("other")
        caption = "Take it free" if other is None else f"Give it to {self.names.of(other)}"
        parts: CardParts = {"verb": "take", "place": "available", "card": card, "caption": caption}
        if card == "deck":
            parts["place"] = "deck"
            return _move("Take the top of the deck", "Free, and unseen by the others.", parts)
        return _move(f"Take {card_phrase(card)}", f"Free. {self._collected(card)}" * (other is None), parts)

    def _buy(self, source: str) -> MoveDescription:
        """`source` is a Horde that is available, a place in the upcoming row, or the deck."""
        card = self.view["upcoming"][int(source)] if source.isdecimal() else source
        price = self.question.get("price", 1)
        cost = counted(price, "Soul")
        label, preview = f"Buy {card_phrase(card)}", f"{cost}. {self._collected(card)}"
        caption = f"Buy it for {cost}"
        parts: CardParts = {"verb": "buy", "place": "available", "card": card, "caption": caption}
        parts["price"] = price
        if source == "deck":
            label, preview = "Buy the top of the deck", f"{cost}: an unseen Horde, and your last purchase."
            parts["place"] = "deck"
        elif source.isdecimal():
            label += " from the upcoming row"
            parts["place"], parts["index"] = "upcoming", int(source)
        return _move(label, preview, parts)

    def _use(self, verb: Any, card: str, tabled: bool) -> MoveDescription:
        """A move that names one card. An Artifact is discarded from the table, where it always lies."""
        in_hand = card in (self.devil["hand"] or ()) and not tabled
        place = _PLACES.get(verb, "hand" if in_hand else "table")
        word = "Lay" if verb == "table" else verb.title()
        caption = f"{'Play as' if verb == 'choose' else word} {title(card)}"
        parts: CardParts = {"verb": verb, "place": place, "card": card, "caption": caption}
        if card == "soul":
            return _move("Loot the Soul", "Gain a Soul.", parts)
        preview = self._collected(card) if verb == "table" else _rules_text(card)
        return _move(f"{word} {card_phrase(card)}" + " from your table" * tabled, preview, parts)

    def _collected(self, horde: str) -> str:
        """How many of a number the Devil has already."""
        counts = {
            "tabled": self.devil["table"].count(horde),
            "in hand": (self.devil["hand"] or []).count(horde),
        }
        held = ", ".join(f"{count} {place}" for place, count in counts.items() if count)
        return f"{short_name(horde)}s: {held or 'none yet'}."


def _move(label: str, preview: str, parts: MoveParts) -> MoveDescription:
    return MoveDescription(label, parts, preview)


def _rules_text(card: str) -> str:
    return ENTRIES[card].text if card in ENTRIES and not is_horde(card) else ""
