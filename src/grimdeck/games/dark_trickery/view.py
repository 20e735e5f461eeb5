"""What a viewer is shown, and the outline of a state that follows from it."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.audience import only, seat_of
from grimdeck.engine.bits import cell, pile_of, set_of, size, top_first
from grimdeck.engine.chance import Chance
from grimdeck.engine.log import Json
from grimdeck.games.dark_trickery.cards import (
    ALL_CARDS,
    CARD_NAMES,
    HAND_SIZE,
    SUIT_NAMES,
    card_names,
    cards_of,
    suit_names,
    suit_of,
)
from grimdeck.games.dark_trickery.previews import previews, standing
from grimdeck.games.dark_trickery.state import (
    CULLING,
    LOST_TO_A_TRICK,
    LOST_TO_THE_RISING,
    MOVING_A_CUBE,
    PLAYING,
    WON,
    Rules,
    Vigil,
    empty_table,
)

_PHASE_NAMES: Final = ["play", "move", "cull", "over", "over", "over"]
_PHASE_RULES: Final = ["T4", "T12", "T16", "T13", "T10", "T17"]
_ENDINGS: Final = {"knowledge": WON, "trick": LOST_TO_A_TRICK, "rising": LOST_TO_THE_RISING}
_CARDS: Final = {name: card for card, name in enumerate(CARD_NAMES)}


def view_of(vigil: Vigil, viewer: i64) -> Json:
    gates, playing = vigil.gates, vigil.phase == PLAYING
    in_hands = [size(hand) for hand in vigil.hands]
    tricks_done = (size(vigil.played) - vigil.trick_size) // vigil.players
    return {
        "game": "dark-trickery",
        "seat": seat_of(viewer),
        "players": vigil.players,
        "options": vigil.rules.options.copy(),
        "round": vigil.round,
        "trick_number": min(tricks_done + 1, i64(HAND_SIZE)),
        "phase": _PHASE_NAMES[vigil.phase],
        "rule": "T5" if playing and vigil.trick_size else _PHASE_RULES[vigil.phase],
        "waiting_on": vigil.waiting_on(),
        "leader": vigil.leader,
        "hands": [card_names(hand) if viewer & only(seat) else None for seat, hand in enumerate(vigil.hands)],
        "hand_sizes": in_hands,
        "voids": [suit_names(cell(vigil.voids, seat)) for seat in range(vigil.players)],
        "trick": _trick(vigil),
        "winning": standing(vigil, seat_of(viewer)) if playing and vigil.trick_size else None,
        "previews": previews(vigil) if playing and viewer & only(vigil.asked) else {},
        "owed": SUIT_NAMES[suit_of(vigil.best)] if vigil.phase == MOVING_A_CUBE else None,
        "gates": {name: _gate(vigil, gate) for gate, name in enumerate(SUIT_NAMES)},
        "loose": gates.loose,
        "cubes": gates.cubes,
        "rising": SUIT_NAMES[vigil.rising],
        "rising_left": suit_names(set_of(top_first(vigil.rising_deck))),
        "elder": vigil.elder,
        "elder_left": sorted(top_first(vigil.elder_deck)),
        "played": card_names(vigil.played),
        "culled": card_names(ALL_CARDS & ~vigil.deck),
        "cullable": card_names(vigil.cullable()) if vigil.phase == CULLING else [],
        "closed_this_round": [name for gate, name in enumerate(SUIT_NAMES) if vigil.doomed & cards_of(gate)],
        "undealt": size(vigil.deck | vigil.played) - HAND_SIZE * vigil.players,
        "result": vigil.result() if vigil.asked < 0 else None,
    }


def _gate(vigil: Vigil, gate: i64) -> Json:
    gates = vigil.gates
    return {
        "tracker": gates.tracker(gate),
        "knowledge": gates.knowledge(gate),
        "closed": gates.is_closed(gate),
    }


def _trick(vigil: Vigil) -> list[Json]:
    cards = [cell(vigil.trick_row, place) for place in range(vigil.trick_size)]
    first = vigil.best_seat - cards.index(vigil.best) if cards else 0
    return [
        {"seat": (first + place) % vigil.players, "card": CARD_NAMES[card]}
        for place, card in enumerate(cards)
    ]


def outline_of(view: Json, rules: Rules, chance: Chance) -> Vigil:
    vigil = empty_table(view["players"], rules, chance)
    for gate, name in enumerate(SUIT_NAMES):
        shown = view["gates"][name]
        if shown["closed"]:
            vigil.gates.close(gate)
        if name in view["closed_this_round"]:
            vigil.doomed |= cards_of(gate)
        vigil.gates.set_tracker(gate, shown["tracker"])
        vigil.gates.add_knowledge(gate, shown["knowledge"])
    vigil.deck = ALL_CARDS & ~set_of([_CARDS[name] for name in view["culled"]])
    vigil.played = set_of([_CARDS[name] for name in view["played"]])
    vigil.rising = SUIT_NAMES.index(view["rising"])
    vigil.rising_deck = pile_of([SUIT_NAMES.index(name) for name in view["rising_left"]])
    vigil.elder, vigil.elder_deck = view["elder"], pile_of(view["elder_left"])
    vigil.round, vigil.leader = view["round"], view["leader"]
    for seat, suits in enumerate(view["voids"]):
        for name in suits:
            vigil.show_void(seat, SUIT_NAMES.index(name))
    for play in view["trick"]:
        vigil.add_to_trick(play["seat"], _CARDS[play["card"]])
    if view["result"] is None:
        vigil.phase, vigil.asked = _PHASE_NAMES.index(view["phase"]), view["waiting_on"][0]
    else:
        vigil.finish(_ENDINGS[view["result"]["cause"]])
    return vigil
