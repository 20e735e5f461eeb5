"""Actions and their spelling. An action packs a verb and up to three small numbers."""

from itertools import combinations, combinations_with_replacement
from typing import Final

from mypy_extensions import i64

from grimdeck.engine.bits import each
from grimdeck.engine.errors import MoveError, quoted, unknown
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import CARD_NAMES, DEVIL_NAMES, FIRST_OATH, HORDE_NAMES, NUMBERS

# Verbs that are whole moves.
DONE: Final = 0
PASS: Final = 1
COUNTER: Final = 2
GIVE_SOUL: Final = 3
GIVE_OATH: Final = 4
ASK_SOUL: Final = 5
ASK_OATH: Final = 6
LEAD: Final = 7
SUPPORT: Final = 8
SEND: Final = 9
CANCEL: Final = 10
ACCEPT: Final = 11
DECLINE: Final = 12
HAGGLE: Final = 13
TAKE_ANY: Final = 14
TAKE_DECK: Final = 15
BUY_DECK: Final = 16
ABSTAIN: Final = 17
JUMP: Final = 18
LOOT_SOUL: Final = 19
PAY: Final = 20
SKIP: Final = 21
_WHOLE_MOVES: Final = [
    *("done", "pass", "counter", "give soul", "give oath", "ask soul", "ask oath", "lead", "support"),
    *("send", "cancel", "accept", "decline", "haggle", "take", "take deck", "buy deck", "abstain", "jump"),
    *("loot soul", "pay", "skip"),
]
# Verbs that name a card, a Devil, a seat or a number.
CHOOSE: Final = 22
OFFER: Final = 23
FORCE: Final = 24
BID: Final = 25
GIVE: Final = 26
ASK: Final = 27
TAKE: Final = 28
BUY: Final = 29
BUY_UPCOMING: Final = 30
TABLE: Final = 31
LOOT: Final = 32
KEEP: Final = 33
DISCARD: Final = 34
DISCARD_TABLED: Final = 35
SURRENDER: Final = 36
SURRENDER_TABLED: Final = 37
CAST: Final = 38
"""Names the card, then a seat, then a card. Quarrel names two seats."""
REINFORCE: Final = 39
"""Names up to three cards, each a Horde or a `DECOY`."""

NOTHING: Final = 63
DECOY: Final = NUMBERS
MAX_SEATS: Final = 6
MAX_BID: Final = 50
UPCOMING: Final = 6


def move(verb: i64, first: i64) -> i64:
    return verb | first << 6


def long_move(verb: i64, first: i64, second: i64, third: i64) -> i64:
    return verb | first << 6 | second << 12 | third << 18


def verb_of(action: i64) -> i64:
    return action & 63


def named(action: i64) -> i64:
    """The first thing that an action names."""
    return part(action, 0)


def part(action: i64, place: i64) -> i64:
    return (action >> (6 * place + 6)) & 63


def add_each(menu: Menu, verb: i64, members: i64) -> None:
    """Add a move for each member of a packed set."""
    menu.add_each(verb, 6, members)


def _spellings() -> dict[int, str]:
    seats = [str(seat) for seat in range(MAX_SEATS)]
    heap_cards = CARD_NAMES[:FIRST_OATH]
    spellings = dict(enumerate(_WHOLE_MOVES))
    for verb, words, things in [
        (CHOOSE, "choose", DEVIL_NAMES),
        (OFFER, "offer", seats),
        (FORCE, "force", seats),
        (BID, "bid", [str(bid) for bid in range(MAX_BID + 1)]),
        (GIVE, "give", heap_cards),
        (ASK, "ask", heap_cards),
        (TAKE, "take", HORDE_NAMES),
        (BUY, "buy", HORDE_NAMES),
        (BUY_UPCOMING, "buy upcoming", [str(place) for place in range(UPCOMING)]),
        (TABLE, "table", HORDE_NAMES),
        (LOOT, "loot", heap_cards),
        (KEEP, "keep", HORDE_NAMES),
        (DISCARD, "discard", CARD_NAMES),
        (DISCARD_TABLED, "discard tabled", HORDE_NAMES),
        (SURRENDER, "surrender", CARD_NAMES),
        (SURRENDER_TABLED, "surrender tabled", heap_cards),
    ]:
        for number, thing in enumerate(things):
            spellings[move(verb, number)] = f"{words} {thing}"
    for length in range(4):
        for laid in combinations_with_replacement(range(DECOY + 1), length):
            padded = [*laid, NOTHING, NOTHING, NOTHING]
            spelt = ["oath" if card == DECOY else CARD_NAMES[card] for card in laid]
            spellings[long_move(REINFORCE, padded[0], padded[1], padded[2])] = " ".join(["reinforce", *spelt])
    for card in range(cards.DOUBLE_CROSS, FIRST_OATH):
        for seat, thing_named in _targets_of(card):
            spelt = ["cast", CARD_NAMES[card], *([] if seat == NOTHING else [str(seat)])]
            if thing_named != NOTHING:
                spelt.append(str(thing_named) if card == cards.QUARREL else CARD_NAMES[thing_named])
            spellings[long_move(CAST, card, seat, thing_named)] = " ".join(spelt)
    return spellings


def _targets_of(card: int) -> list[tuple[int, int]]:
    """Every way to spell a cast, with none for a target too, so that its refusal can say what is missing."""
    targets: list[tuple[int, int]] = [(NOTHING, NOTHING)]
    if card in (cards.FORCED_AGREEMENT, cards.CALL_OF_FOLLOWERS, cards.STEAL_POWER):
        targets += [(seat, NOTHING) for seat in range(MAX_SEATS)]
    elif card in (cards.TREACHEROUS_TROOPS, cards.BURY):
        targets += [(seat, horde) for seat in range(MAX_SEATS) for horde in range(NUMBERS)]
    elif card == cards.QUARREL:
        targets += [(pair[0], pair[1]) for pair in combinations(range(MAX_SEATS), 2)]
    elif card in (cards.THIEF_IN_THE_NIGHT, cards.FORGE, cards.VORTEX_OF_MAGIC):
        sorts = cards.ARTIFACTS | cards.STICKY if card == cards.VORTEX_OF_MAGIC else cards.ARTIFACTS
        targets += [(NOTHING, target) for target in each(cards.kinds(sorts))]
    return targets


SPELLINGS: Final = _spellings()
_ACTIONS: Final = {text: action for action, text in SPELLINGS.items()}
_FORMS: Final = {
    "reinforce ": "Name up to three cards: Hordes in rising order, and then oath for each decoy (D24).",
    "cast quarrel ": "Quarrel names two different seats, the lower first (U8).",
    "give oath-": "Only your own Oaths can be traded, and the move for that is: give oath (D15).",
    "ask oath-": "Only the partner's own Oaths can be traded, and the move for that is: ask oath (D15).",
    "bid ": f"A bid is a whole number, and never above {MAX_BID} (Y3).",
    "offer ": f"An offer starts with a seat's number, from 0 to {MAX_SEATS - 1} at most (D18).",
    "buy upcoming ": f"The upcoming row has places 0 to {UPCOMING - 1} (D22).",
}


def parse(text: str) -> int:
    if text not in _ACTIONS:
        for start, form in _FORMS.items():
            if text.startswith(start):
                raise MoveError(f"{quoted(text)} is not a move. {form}")
        raise MoveError(unknown("move", text, _ACTIONS))
    return _ACTIONS[text]
