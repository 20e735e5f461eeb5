"""What a viewer is shown, and the outline of a state that follows from it."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.audience import only, seat_of
from grimdeck.engine.bits import cell, pile_of, set_of, size, top_first
from grimdeck.engine.chance import Chance
from grimdeck.engine.log import Json
from grimdeck.games.dark_trickery.previews import previews, standing
from grimdeck.games.dark_trickery.rules.cards import (
    ALL_CARDS,
    CARD_NAMES,
    HAND_SIZE,
    SUIT_NAMES,
    card_names,
    cards_of,
    suit_names,
    suit_of,
)
from grimdeck.games.dark_trickery.rules.state import (
    CULLING,
    LOST_TO_A_TRICK,
    LOST_TO_THE_RISING,
    MOVING_A_CUBE,
    PLAYING,
    WON,
    Rules,
    TrickeryState,
    empty_table,
)

_PHASE_NAMES: Final = ["play", "move", "cull", "over", "over", "over"]
_PHASE_RULES: Final = ["T4", "T12", "T16", "T13", "T10", "T17"]
_ENDINGS: Final = {"knowledge": WON, "trick": LOST_TO_A_TRICK, "rising": LOST_TO_THE_RISING}
_CARDS: Final = {name: card for card, name in enumerate(CARD_NAMES)}


def view_of(state: TrickeryState, viewer: i64) -> Json:
    gates, playing = state.gates, state.phase == PLAYING
    in_hands = [size(hand) for hand in state.hands]
    tricks_done = (size(state.played) - state.trick_size) // state.players
    return {
        "game": "dark-trickery",
        "seat": seat_of(viewer),
        "players": state.players,
        "options": state.rules.options.copy(),
        "round": state.round,
        "trick_number": min(tricks_done + 1, i64(HAND_SIZE)),
        "phase": _PHASE_NAMES[state.phase],
        "rule": "T5" if playing and state.trick_size else _PHASE_RULES[state.phase],
        "waiting_on": state.waiting_on(),
        "leader": state.leader,
        "hands": [card_names(hand) if viewer & only(seat) else None for seat, hand in enumerate(state.hands)],
        "hand_sizes": in_hands,
        "voids": [suit_names(cell(state.voids, seat)) for seat in range(state.players)],
        "trick": _trick(state),
        "winning": standing(state, seat_of(viewer)) if playing and state.trick_size else None,
        "previews": previews(state) if playing and viewer & only(state.asked) else {},
        "owed": SUIT_NAMES[suit_of(state.best)] if state.phase == MOVING_A_CUBE else None,
        "gates": {name: _gate(state, gate) for gate, name in enumerate(SUIT_NAMES)},
        "loose": gates.loose,
        "cubes": gates.cubes,
        "rising": SUIT_NAMES[state.rising],
        "rising_left": suit_names(set_of(top_first(state.rising_deck))),
        "elder": state.elder,
        "elder_left": sorted(top_first(state.elder_deck)),
        "played": card_names(state.played),
        "culled": card_names(ALL_CARDS & ~state.deck),
        "cullable": card_names(state.cullable()) if state.phase == CULLING else [],
        "closed_this_round": [name for gate, name in enumerate(SUIT_NAMES) if state.doomed & cards_of(gate)],
        "undealt": size(state.deck | state.played) - HAND_SIZE * state.players,
        "result": state.result() if state.asked < 0 else None,
    }


def _gate(state: TrickeryState, gate: i64) -> Json:
    gates = state.gates
    return {
        "tracker": gates.tracker(gate),
        "knowledge": gates.knowledge(gate),
        "closed": gates.is_closed(gate),
    }


def _trick(state: TrickeryState) -> list[Json]:
    cards = [cell(state.trick_row, place) for place in range(state.trick_size)]
    first = state.best_seat - cards.index(state.best) if cards else 0
    return [
        {"seat": (first + place) % state.players, "card": CARD_NAMES[card]}
        for place, card in enumerate(cards)
    ]


def outline_of(view: Json, rules: Rules, chance: Chance) -> TrickeryState:
    state = empty_table(view["players"], rules, chance)
    for gate, name in enumerate(SUIT_NAMES):
        shown = view["gates"][name]
        if shown["closed"]:
            state.gates.close(gate)
        if name in view["closed_this_round"]:
            state.doomed |= cards_of(gate)
        state.gates.set_tracker(gate, shown["tracker"])
        state.gates.add_knowledge(gate, shown["knowledge"])
    state.deck = ALL_CARDS & ~set_of([_CARDS[name] for name in view["culled"]])
    state.played = set_of([_CARDS[name] for name in view["played"]])
    state.rising = SUIT_NAMES.index(view["rising"])
    state.rising_deck = pile_of([SUIT_NAMES.index(name) for name in view["rising_left"]])
    state.elder, state.elder_deck = view["elder"], pile_of(view["elder_left"])
    state.round, state.leader = view["round"], view["leader"]
    for seat, suits in enumerate(view["voids"]):
        for name in suits:
            state.show_void(seat, SUIT_NAMES.index(name))
    for play in view["trick"]:
        state.add_to_trick(play["seat"], _CARDS[play["card"]])
    if view["result"] is None:
        state.phase, state.asked = _PHASE_NAMES.index(view["phase"]), view["waiting_on"][0]
    else:
        state.finish(_ENDINGS[view["result"]["cause"]])
    return state
