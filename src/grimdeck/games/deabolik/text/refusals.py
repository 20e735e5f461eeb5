"""Why a move is not legal, in the game's words, and from what the asked seat knows alone."""

from typing import Any

from grimdeck.engine.flow import Step
from grimdeck.engine.words import counted
from grimdeck.games.deabolik.rules import cards, moves
from grimdeck.games.deabolik.rules.cards import (
    ARTIFACTS,
    CARD_NAMES,
    DEVIL_NAMES,
    FIRST_OATH,
    UNIQUES,
    holds,
    spread,
)
from grimdeck.games.deabolik.rules.casting import Window, casts_of
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.discard import DiscardDown
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.hordes import LayHordes, Pick, PickForAnother
from grimdeck.games.deabolik.rules.loot import PickLoot
from grimdeck.games.deabolik.rules.moves import CAST, NOTHING, long_move, move, named, part, verb_of
from grimdeck.games.deabolik.rules.offer import NO_ALLIANCE
from grimdeck.games.deabolik.rules.opening import Choose
from grimdeck.games.deabolik.rules.powers import ExtraEight, Jump
from grimdeck.games.deabolik.rules.reinforcements import Reinforce
from grimdeck.games.deabolik.rules.trading import Draft, Reply, oaths_allowed, present_offer
from grimdeck.games.deabolik.rules.turn import Uniques
from grimdeck.games.deabolik.rules.uniques.artifacts import (
    CrystalBall,
    StaffOfUndead,
    TomeOfPower,
    card_limit,
)
from grimdeck.games.deabolik.rules.uniques.events import AnswerTheCall
from grimdeck.games.deabolik.rules.uniques.rituals import Surrender, is_sheltered, tormentor_of
from grimdeck.games.deabolik.rules.year_events import Bid, anyone_may_force, is_silent
from grimdeck.games.deabolik.text.glossary import title
from grimdeck.games.deabolik.text.phrases import card_phrase

_ASKED_TO = {
    Choose: "choose a Devil",
    Bid: "bid for Leviathan or pass",
    Uniques: "cast, trade or say done",
    Window: "counter or pass",
    Draft: "add to your offer, send it or cancel it",
    Reply: "accept, decline or haggle",
    AnswerTheCall: "skip or pay",
    Surrender: "surrender a card",
    Pick: "take or buy a Horde, or say done",
    PickForAnother: "take a Horde for another Devil",
    ExtraEight: "buy an upcoming 8 or say done",
    LayHordes: "lay a Horde",
    Reinforce: "reinforce",
    CrystalBall: "lay a Horde or say done",
    Jump: "jump or pass",
    PickLoot: "pick from the loot",
    TomeOfPower: "pay or pass",
    StaffOfUndead: "keep a Horde or pass",
    DiscardDown: "discard",
}


def why_not(hell: Hell, seat: int, action: int) -> str:
    step, devil = hell.agenda[-1], hell.devils[seat]
    explain = _BY_QUESTION.get(type(step), _other)
    return explain(hell, devil, step, action) or f"You are asked to {_ASKED_TO[type(step)]} ({step.rule})."


def temptations(hell: Hell, seat: int) -> list[int]:
    devil = hell.devils[seat]
    match hell.agenda[-1]:
        case Uniques():
            castable = {named(action) for action in casts_of(hell, devil)}
            idle = [card for card in spread(devil.hand & UNIQUES) if card not in castable]
            offers = [move(moves.OFFER, other) for other in range(hell.players) if other != seat]
            return offers + [long_move(CAST, card, NOTHING, NOTHING) for card in idle]
        case Pick() | ExtraEight():
            market = [move(verb, card) for card in spread(hell.available) for verb in (moves.TAKE, moves.BUY)]
            row = [move(moves.BUY_UPCOMING, place) for place in range(len(hell.upcoming))]
            return [*market, *row, moves.BUY_DECK]
        case Reply():
            return [moves.ACCEPT, moves.HAGGLE]
        case LayHordes() | DiscardDown():
            return [moves.DONE]
        case TomeOfPower():
            return [moves.PAY]
    return []


def _name(devil: Devil) -> str:
    return title(DEVIL_NAMES[devil.name])


def _card(card: int) -> str:
    return card_phrase(CARD_NAMES[card])


def _not_in_hand(card: int) -> str:
    return f"You do not have {_card(card)} in your hand."


def _bad_seat(hell: Hell, devil: Devil, seat: int) -> str:
    if seat >= hell.players:
        return f"There is no seat {seat}. The seats are 0 to {hell.players - 1}."
    return "That needs another Devil than yourself." if seat == devil.seat else ""


def _uniques(hell: Hell, devil: Devil, step: Step[Any], action: int) -> str:
    seat = named(action)
    match verb_of(action):
        case moves.CAST:
            return _cast(hell, devil, named(action), part(action, 1), part(action, 2))
        case moves.OFFER:
            return _bad_seat(hell, devil, seat) or _offer(hell, devil, hell.devils[seat])
        case moves.FORCE if not anyone_may_force(hell):
            return "An alliance is forced this way only in the second round of Drunken Agreement (Y1)."
        case moves.FORCE:
            return _bad_seat(hell, devil, seat) or _forcing(hell, devil, f"{_name(hell.devils[seat])} has")
    return ""


def _offer(hell: Hell, devil: Devil, partner: Devil) -> str:
    if is_silent(hell):
        return "Silence forbids all trades this Year (Y4)."
    if hell.round == 1:
        return "Trading waits for your turn in the second round (D11)."
    if devil.quarrel == partner.seat:
        return f"Quarrel keeps you from trading with {_name(partner)} (U8)."
    return "This step's offers are used up (D19)."


def _forcing(hell: Hell, devil: Devil, target_has: str) -> str:
    if is_silent(hell):
        return "Silence forbids all alliances this Year (Y4)."
    if devil.is_allied():
        return "You already have an alliance this Year (U7)."
    if not devil.own_oaths():
        return "Forcing an alliance costs one of your own Oaths, and you have none (U7)."
    return f"{target_has} an alliance already (U7)."


def _cast(hell: Hell, devil: Devil, card: int, seat: int, thing: int) -> str:
    name, rule = _card(card), f"(U{card - cards.CRYSTAL_BALL + 1})"
    if not holds(devil.hand, card):
        return _not_in_hand(card)
    if card == cards.DOUBLE_CROSS:
        return f"Double Cross cannot be cast. It counters another Devil's Event, when you are asked {rule}."
    if seat == thing == NOTHING:
        example = next((cast for cast in casts_of(hell, devil) if named(cast) == card), None)
        if example is not None:
            return f"{name} needs a target, as in: {hell.spell(example)}."
        if card == cards.FORCED_AGREEMENT:
            return _forcing(hell, devil, "Every other Devil has")
        return f"{name} has nothing that it could be cast on now {rule}."
    if seat == NOTHING:
        return _cast_at_card(hell, devil, card, thing)
    if card == cards.QUARREL:
        return _bad_seat(hell, devil, thing)
    if (seat != devil.seat or card != cards.BURY) and (fault := _bad_seat(hell, devil, seat)):
        return fault
    target = hell.devils[seat]
    if card == cards.FORCED_AGREEMENT:
        return _forcing(hell, devil, f"{_name(target)} has")
    if card == cards.CALL_OF_FOLLOWERS:
        return f"{_name(target)} has no turn still to come this Year {rule}."
    if card != cards.TREACHEROUS_TROOPS and is_sheltered(target):
        return f"Sanctuary shields {_name(target)} from {name} (U18)."
    if card == cards.STEAL_POWER:
        return f"{_name(target)} has nothing but Oaths {rule}."
    return f"{_name(target)} does not have {_card(thing)} on the table {rule}."


def _cast_at_card(hell: Hell, devil: Devil, card: int, thing: int) -> str:
    holder = hell.holder_of(thing)
    if card == cards.FORGE:
        return f"{_card(thing)} is in neither the Unique deck nor its discards (U14)."
    if holder is None:
        return f"{_card(thing)} is on nobody's table."
    if card == cards.THIEF_IN_THE_NIGHT:
        return f"{_card(thing)} is yours already (U10)."
    return f"Sanctuary shields {_name(holder)}: Vortex can hit the Sanctuary and nothing else (U18)."


def _draft(hell: Hell, devil: Devil, step: Step[Any], action: int) -> str:
    offer, card = present_offer(hell), named(action)
    partner = hell.devils[offer.partner]
    match verb_of(action):
        case moves.GIVE_SOUL:
            return "You have no more Souls to give."
        case moves.GIVE_OATH if offer.gives.oaths < oaths_allowed(devil, partner):
            return "You have no more Oaths of your own to give (D15)."
        case moves.GIVE_OATH | moves.ASK_OATH:
            return "A Devil trades at most two of its own Oaths to any one Devil, in the whole game (D16)."
        case moves.GIVE if devil.has(card) and not holds(ARTIFACTS, card):
            return "Tabled Hordes and Rituals never move by trade (D15)."
        case moves.GIVE:
            return f"You do not have {_card(card)} left to give."
        case moves.ASK_SOUL:
            return f"{_name(partner)} has only {counted(partner.souls, 'Soul')}."
        case moves.ASK if card >= cards.NUMBERS and holds(offer.asks.cards, card):
            return f"You have already asked for {_card(card)}."
        case moves.ASK if holds(ARTIFACTS, card):
            return f"{_name(partner)} does not have {_card(card)}."
        case moves.ASK if card >= cards.NUMBERS and not holds(hell.uniques_in_hands() & ~devil.hand, card):
            return f"{_card(card)} is in no other Devil's hand (D18)."
        case moves.ASK:
            held = counted(cards.total(partner.hand), "card")
            return f"Besides Oaths, {_name(partner)} holds only {held} (D18)."
        case moves.LEAD | moves.SUPPORT if offer.role != NO_ALLIANCE:
            return "This offer already has its alliance (D18)."
        case moves.LEAD | moves.SUPPORT:
            return (
                f"{'You have' if devil.is_allied() else _name(partner) + ' has'} an alliance already (D17)."
            )
        case moves.SEND:
            return "An empty offer cannot be sent (D18)."
    return ""


def _picking(hell: Hell, devil: Devil, step: Step[Any], action: int) -> str:
    verb = verb_of(action)
    free, bought = (
        (moves.TAKE, moves.TAKE_DECK, moves.TAKE_ANY),
        (moves.BUY, moves.BUY_UPCOMING, moves.BUY_DECK),
    )
    if isinstance(step, Pick):
        tormentor = tormentor_of(hell, devil)
        if verb in free and step.purchases():
            return "A free pick cannot follow a purchase (D21)."
        if verb in (moves.TAKE, moves.TAKE_DECK) and tormentor is not None:
            return (
                f"Under the Ritual of Torment, {_name(tormentor)} makes your free pick. Ask with: take (U17)."
            )
        if verb == moves.TAKE_ANY and tormentor is None:
            return "Name the Horde that you take, as in: take horde-7 (D21)."
        if verb in bought and devil.souls < step.price(hell):
            torment = " under the Ritual of Torment" if step.price(hell) > 1 else ""
            return (
                f"That costs {counted(step.price(hell), 'Soul')}{torment}, and you have {devil.souls} (D21)."
            )
        if verb == moves.BUY and step.bought_available():
            return "Only one purchase may come from the available Hordes (D22)."
        if verb == moves.BUY_UPCOMING:
            return f"The upcoming row has {counted(len(hell.upcoming), 'card')}, counted from 0 (D22)."
    elif verb in bought:
        return ""
    if verb in (moves.TAKE, moves.BUY):
        return f"No {CARD_NAMES[named(action)].removeprefix('horde-')} is available (D21)."
    if verb == moves.TAKE_DECK and hell.can_draw_horde():
        return "Only Baalzebub makes a free pick from the deck (P4)."
    return "There is no Horde to be had there (D4)." if verb in free + bought else ""


def _other(hell: Hell, devil: Devil, step: Step[Any], action: int) -> str:
    card = named(action)
    match step, verb_of(action):
        case Choose(), moves.CHOOSE:
            return f"{title(DEVIL_NAMES[card])} is taken, or is not in this game (D6)."
        case Bid(), moves.BID if card > hell.rules.max_bid:
            return f"Bids stop at {hell.rules.max_bid} (Y3)."
        case Bid(), moves.BID:
            return f"A bid must be above {hell.bid} (Y3)."
        case Window(), moves.COUNTER:
            return f"Only the Devil that holds {_card(step.counter())} can counter this (D14)."
        case Reply(), moves.ACCEPT:
            return "You do not hold all that is asked of you (D18)."
        case Reply(), moves.HAGGLE:
            return "This step's offers are used up, so there is no haggling (D19)."
        case LayHordes(), moves.DONE:
            return "You must lay at least one Horde (D23)."
        case LayHordes(), moves.ABSTAIN:
            return "Only Mammon may abstain, and only while he has laid nothing this Year (P3)."
        case Reinforce(), moves.REINFORCE:
            return "You can lay only Hordes from your hand, and your own Oaths (D24)."
        case PickLoot(), moves.LOOT | moves.LOOT_SOUL:
            return "That is not in the loot (D31)."
        case TomeOfPower(), moves.PAY:
            return "The card costs a Soul, and you have none (U4)."
        case DiscardDown(), moves.DONE:
            return f"You have {devil.card_count()} cards, and must come down to {card_limit(devil)} (D33)."
        case DiscardDown(), moves.DISCARD_TABLED if devil.has(card):
            return "A kept Horde may be discarded only while you are over the limit (P5)."
        case (DiscardDown(), moves.DISCARD) | (Surrender(), moves.SURRENDER):
            return (
                f"Oaths cannot be given up this way ({step.rule})."
                if card >= FIRST_OATH
                else _not_in_hand(card)
            )
        case LayHordes() | CrystalBall(), moves.TABLE:
            return _not_in_hand(card)
        case (
            (StaffOfUndead(), moves.KEEP)
            | (DiscardDown(), moves.DISCARD_TABLED)
            | (Surrender(), moves.SURRENDER_TABLED)
        ):
            return f"You do not have {_card(card)} on your table."
    return ""


_BY_QUESTION = {Uniques: _uniques, Draft: _draft, Pick: _picking, PickForAnother: _picking}
