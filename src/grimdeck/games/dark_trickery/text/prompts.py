"""Whose move it is, and what is asked."""

from collections.abc import Sequence

from grimdeck.games.dark_trickery.schema import View
from grimdeck.games.dark_trickery.text.phrases import result_sentence, title_of


def prompt(view: View, names: Sequence[str]) -> str:
    if view["result"]:
        return result_sentence(view["result"])
    seat = view["waiting_on"][0]
    mine = seat == view["seat"]
    if view["owed"]:
        gate = title_of(view["owed"])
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
        return f"{names[seat]} is to follow {title_of(led)}."
    hand = view["hands"][seat] or []
    if not any(card.startswith(led) for card in hand):
        return f"Your move: you have no {title_of(led)}, so play any card."
    has_sign = any(card.endswith("sign") for card in hand)
    return f"Your move: follow {title_of(led)}{', or play a Sign' if has_sign else ''}."
