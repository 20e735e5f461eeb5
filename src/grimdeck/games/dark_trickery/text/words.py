"""The game in sentences: the log, the prompt, and why a move is refused."""

from collections.abc import Sequence

from grimdeck.engine.bits import has
from grimdeck.engine.log import Json
from grimdeck.engine.words import listed
from grimdeck.games.dark_trickery.rules.cards import CARD_NAMES, SUIT_NAMES, suit_of
from grimdeck.games.dark_trickery.rules.moves import CULL, DONE, MOVE
from grimdeck.games.dark_trickery.rules.state import CULLING, MOVING_A_CUBE, PLAYING, TrickeryState

_WHY_IT_WON = {
    "number": "the highest of the led suit",
    "elder": "the highest of the led suit, and the Elder Number",
    "follower": "the led suit's Follower",
    "lone-follower": "a Follower that no card of its suit joined",
    "sign": "the last Sign played",
}


def _title(name: str) -> str:
    return name.replace("-", " ").title()


def narrate(event: Json, names: Sequence[str]) -> str:
    who = names[event["seat"]] if "seat" in event else ""
    card, gate = _title(event.get("card", "")), _title(event.get("gate", ""))
    match event["type"]:
        case "rising":
            cause = "The Sign turned the next Rising card: " if event["cause"] == "sign" else ""
            return f"{_reshuffle(event, 'Rising')}{cause}{_title(event['suit'])} is Rising."
        case "elder":
            return f"{_reshuffle(event, 'Elder')}The Elder Number is {event['number']}."
        case "deal":
            return f"Round {event['round']} was dealt. {names[event['leader']]} had the lead."
        case "hand":
            return f"{who} received {listed(map(_title, event['cards']))}."
        case "play":
            return f"{who} played {card}."
        case "trick":
            won = f"{who} won the trick with {card}, {_WHY_IT_WON[event['reason']]} ({event['rule']})."
            return f"{won} The {gate} gate is closed, so nothing stirred (T14)." if event["shut"] else won
        case "tracker":
            return _tracker_moved(gate, event["was"], event["now"], event["cause"])
        case "cube":
            count = f"{event['knowledge']} of {event['cubes']}"
            if event["source"] is None:
                return f"The {gate} gate gained a Knowledge cube: {count}."
            return f"{who} moved a Knowledge cube from {_title(event['source'])} to {gate}: {count}."
        case "leave":
            return f"{who} left the Knowledge cubes where they were."
        case "close":
            return f"With every Knowledge cube on it, the {gate} gate closed (T13)."
        case "cull":
            return f"{who} culled {card} from the game."
        case "done":
            return f"{who} kept the rest of the cards in the game."
        case _:
            return _result(event)


def _reshuffle(event: Json, deck: str) -> str:
    return f"The {deck} cards were reshuffled. " if event["reshuffled"] else ""


def _tracker_moved(gate: str, was: int, now: int, cause: str) -> str:
    if cause == "rising":
        return f"The round ended with {gate} Rising, so its tracker crept from {was} to {now} (T17)."
    if now == was:
        return f"The {gate} tracker was at its start, and stayed there."
    return f"The {gate} tracker {'crept' if now > was else 'fell back'} from {was} to {now}."


def _result(result: Json) -> str:
    if result["won"]:
        return "All five gates are closed. The table wins together."
    return f"A Great Old One came through the {_title(result['gate'])} gate. The table loses together."


def prompt(view: Json, names: Sequence[str]) -> str:
    if view["result"]:
        return _result(view["result"])
    seat = view["waiting_on"][0]
    mine = seat == view["seat"]
    if view["phase"] == "move":
        gate = _title(view["owed"])
        if mine:
            return f"No cube is loose. Move one to {gate} from another gate, or leave them."
        return f"{names[seat]} may move a Knowledge cube to {gate}."
    if view["phase"] == "cull":
        if mine:
            return "You may cull cards of a gate that closed this round, or keep them."
        return f"{names[seat]} may cull cards of a closed gate."
    if not view["trick"]:
        return "Your lead: play any card." if mine else f"{names[seat]} is to lead."
    led = view["trick"][0]["card"].partition("-")[0]
    if not mine:
        return f"{names[seat]} is to follow {_title(led)}."
    hand = view["hands"][seat]
    if not any(card.startswith(led) for card in hand):
        return f"Your move: you have no {_title(led)}, so play any card."
    has_sign = any(card.endswith("sign") for card in hand)
    return f"Your move: follow {_title(led)}{', or play a Sign' if has_sign else ''}."


def why_not(state: TrickeryState, seat: int, action: int) -> str:
    if state.phase == PLAYING:
        if action >= CULL:
            return "It is time to play a card (T4)."
        if not has(state.hands[seat], action):
            return f"{_title(CARD_NAMES[action])} is not in your hand."
        led = _title(SUIT_NAMES[state.led_suit])
        return f"{led} was led and you hold {led}, so you must follow suit or play a Sign (T5)."
    if state.phase == MOVING_A_CUBE and action >= MOVE:
        gate = _title(SUIT_NAMES[action - MOVE])
        if action - MOVE == suit_of(state.best):
            return f"The cube goes to {gate}, so it must come from another gate (T12)."
        return f"The {gate} gate has no Knowledge cube to move (T12)."
    if state.phase == CULLING and CULL <= action < DONE:
        card = _title(CARD_NAMES[action - CULL])
        if not has(state.deck, action - CULL):
            return f"{card} is already out of the game."
        return f"Only cards played this round, of a gate that closed in it, can be culled: not {card} (T16)."
    if state.phase == CULLING:
        return "It is time to cull a card, or to say done (T16)."
    return "It is time to move a Knowledge cube, or to leave them (T12)."
