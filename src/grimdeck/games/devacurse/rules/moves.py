"""Actions and their spelling. An action packs a verb, a card or a place, and a target."""

from typing import Final

from mypy_extensions import i64

from grimdeck.engine.errors import MoveError, quoted, unknown
from grimdeck.games.devacurse.rules.card import Rules
from grimdeck.games.devacurse.rules.constants import HERO, INVENTION, PRAYER, ROW_NAMES, ROWS, SOLDIER

# Whole moves.
PASS: Final = 0
DONE: Final = 1
KEEP: Final = 2
REDRAW: Final = 3
DRAW: Final = 4
HERO_ATTACK: Final = 5
USE_HERO: Final = 6
TARGET: Final = 7
# Moves that name a place in the player's own row.
DEPLETE: Final = 8
DEPLETE_UNALIGNED: Final = 9
SACRIFICE: Final = 10
SACRIFICE_UNALIGNED: Final = 11
GUARD: Final = 12
ATTACK: Final = 13
BLOCK: Final = 14
CALL_PRAYER: Final = 15
USE_SOLDIER: Final = 16
USE_INVENTION: Final = 17
# Moves that name a card.
CALL: Final = 18
DISCARD: Final = 19
PRAY_OPEN: Final = 20
PRAY_CLOSED: Final = 21
TAKE: Final = 22
# Moves that name a number.
CHOOSE: Final = 23
SET_X: Final = 24

FORMS: Final = {
    PASS: "pass",
    DONE: "done",
    KEEP: "keep",
    REDRAW: "redraw",
    DRAW: "draw",
    HERO_ATTACK: "attack",
    USE_HERO: "use hero",
    TARGET: "target",
    DEPLETE: "deplete K",
    DEPLETE_UNALIGNED: "deplete K unaligned",
    SACRIFICE: "sacrifice K",
    SACRIFICE_UNALIGNED: "sacrifice K unaligned",
    GUARD: "guard K",
    ATTACK: "attack K",
    BLOCK: "block K",
    CALL_PRAYER: "call prayer K",
    USE_SOLDIER: "use soldier K",
    USE_INVENTION: "use invention K",
    CALL: "call CARD",
    DISCARD: "discard CARD",
    PRAY_OPEN: "pray open CARD",
    PRAY_CLOSED: "pray closed CARD",
    TAKE: "take CARD",
    CHOOSE: "choose K",
    SET_X: "x K",
}
USE_VERBS: Final = [USE_SOLDIER, USE_HERO, USE_INVENTION]
"""By row."""
PIECE_ROWS: Final = {
    **dict.fromkeys([DEPLETE, DEPLETE_UNALIGNED, SACRIFICE, SACRIFICE_UNALIGNED, CALL_PRAYER], PRAYER),
    **dict.fromkeys([GUARD, ATTACK, BLOCK, USE_SOLDIER], SOLDIER),
    **dict.fromkeys([HERO_ATTACK, USE_HERO], HERO),
    USE_INVENTION: INVENTION,
}
"""For each verb that uses one of the player's cards in play: the row in which its subject is a place."""
_AIMED: Final = (USE_HERO, TARGET, CALL_PRAYER, USE_SOLDIER, USE_INVENTION, CALL)

NO_TARGET: Final = 0
CENOTAPH: Final = 2 * ROWS
PLAYERS: Final = CENOTAPH + 1
"""A target's area is one of these, or one of the player's own rows, or `ROWS` more for the enemy's."""
_PLAYER_TARGETS: Final = ["own player", "enemy player"]

_LIMIT: Final = 1 << 20


def move(verb: i64, subject: i64, target: i64 = NO_TARGET) -> i64:
    return verb | subject << 5 | target << 25


def verb_of(action: i64) -> i64:
    return action & 31


def names_a_card(verb: i64) -> bool:
    return CALL <= verb <= TAKE


def subject_of(action: i64) -> i64:
    """The card or the place that an action names."""
    return (action >> 5) & (_LIMIT - 1)


def target_of(action: i64) -> i64:
    return action >> 25


def unaimed(action: i64) -> i64:
    return move(verb_of(action), subject_of(action))


def target_at(area: i64, place: i64) -> i64:
    """In the cenotaph, `place` is a card. Among the players, it is 1 for the enemy."""
    return area + 1 | place << 4


def area_of(target: i64) -> i64:
    return (target & 15) - 1


def place_of(target: i64) -> i64:
    return target >> 4


def spell(slugs: list[str], action: i64) -> str | None:
    """`slugs` has the duel's cards by number."""
    verb, subject, target = verb_of(action), subject_of(action), target_of(action)
    area, place = area_of(target), place_of(target)
    stray_card = (names_a_card(verb) and subject >= len(slugs)) or (area == CENOTAPH and place >= len(slugs))
    if verb not in FORMS or area > PLAYERS or (area == PLAYERS and place > 1) or stray_card:
        return None
    if names_a_card(verb):
        text = FORMS[verb].removesuffix("CARD") + slugs[subject]
    else:
        text = FORMS[verb].replace("K", str(subject))
    return text if target == NO_TARGET else f"{text} {spell_target(slugs, target)}"


def spell_target(slugs: list[str], target: i64) -> str:
    area, place = area_of(target), place_of(target)
    if area == CENOTAPH:
        return f"cenotaph {slugs[place]}"
    if area == PLAYERS:
        return _PLAYER_TARGETS[place]
    whose, row = "own" if area < ROWS else "enemy", area % ROWS
    return f"{whose} hero" if row == HERO else f"{whose} {ROW_NAMES[row]} {place}"


def parse(rules: Rules, text: str) -> int:
    words = text.split(" ")
    for verb, form in FORMS.items():
        parts = form.split()
        head, rest = words[: len(parts)], words[len(parts) :]
        if _fits(head, parts) and (not rest or verb in _AIMED):
            place = int(head[parts.index("K")]) if "K" in parts else 0
            subject = _card(rules, head[-1]) if names_a_card(verb) else place
            return move(verb, subject, _target(rules, rest) if rest else i64(NO_TARGET))
    raise MoveError(unknown("move", text, FORMS.values()))


def _fits(words: list[str], parts: list[str]) -> bool:
    if len(words) != len(parts):
        return False
    return all(_fills(words[place], part) for place, part in enumerate(parts))


def _fills(word: str, part: str) -> bool:
    if part == "K":
        return word.isascii() and word.isdigit() and len(word) < 7
    return part in ("CARD", word)


def _card(rules: Rules, slug: str) -> int:
    if slug not in rules.numbers:
        raise MoveError(unknown("card in this duel:", slug, rules.numbers))
    return rules.numbers[slug]


def _target(rules: Rules, words: list[str]) -> i64:
    if _fits(words, ["cenotaph", "CARD"]):
        return target_at(CENOTAPH, _card(rules, words[1]))
    if " ".join(words) in _PLAYER_TARGETS:
        return target_at(PLAYERS, _PLAYER_TARGETS.index(" ".join(words)))
    for area in range(CENOTAPH):
        row = area % ROWS
        parts = ["own" if area < ROWS else "enemy", ROW_NAMES[row], *([] if row == HERO else ["K"])]
        if _fits(words, parts):
            return target_at(area, 0 if row == HERO else int(words[2]))
    example = "own soldier 0, enemy hero, enemy prayer 2, enemy player or cenotaph CARD"
    raise MoveError(f"Unknown target {quoted(' '.join(words))}. A target is written like {example}.")
