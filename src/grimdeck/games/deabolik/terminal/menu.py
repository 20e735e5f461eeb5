"""Short menus: a large family of moves is shown as one pattern to type."""

from collections import defaultdict
from collections.abc import Sequence

from grimdeck.engine.words import counted, listed
from grimdeck.games.deabolik.terminal.naming import face, is_horde, spread, who
from grimdeck.games.deabolik.terminal.notes import aim, cast_text, price
from grimdeck.games.deabolik.text.glossary import ENTRIES
from grimdeck.terminal.board import Menu, View

MOST_OF_A_FAMILY = 3


def arrange(legal: Sequence[str], view: View) -> Menu:
    families: defaultdict[str, list[str]] = defaultdict(list)
    for move in legal:
        families[_family(move)].append(move)
    large = {name: moves for name, moves in families.items() if name and _is_large(name, moves)}
    patterns = [_pattern(name, moves, view) for name, moves in large.items()]
    if "decline" in legal and "accept" not in legal:
        patterns.append(("(no accept)", "you do not hold all that is asked"))
    return Menu([move for move in legal if _family(move) not in large], patterns + _one_liners(legal, view))


def _is_large(family: str, moves: list[str]) -> bool:
    # Purchases fold early, so that a pick's menu seldom reaches a number that a Horde has.
    return len(moves) > (1 if family == "buy" else MOST_OF_A_FAMILY)


def _family(move: str) -> str:
    """The words that a move shares with its kin, or none for one that always has its own number."""
    match move.split():
        case ["cast", card, _, *_]:
            return f"cast {card}"
        case ["buy", "upcoming", _]:
            return "buy upcoming"
        case ["buy" | "give" | "ask" as verb, card] if card in ENTRIES:
            return verb
        case ["bid" | "reinforce" as verb, _, *_]:
            return verb
    return ""


def _pattern(family: str, moves: list[str], view: View) -> tuple[str, str]:
    endings = [move.removeprefix(family).split() for move in moves]
    things = [ending[0] for ending in endings]
    devil = view["devils"][view["seat"]]
    match family:
        case "bid":
            owing = f"You have {counted(devil['souls'], 'Soul')}, and would owe the rest"
            return (
                "bid N",
                f"from bid {things[0]} to bid {things[-1]}. {owing}: a debt at the end costs 6 points.",
            )
        case "buy":
            return "buy N", f"{price(view)}: an available {listed(map(face, things), 'or')}"
        case "buy upcoming":
            return "buy upcoming K", f"{price(view)}: the Horde at place [K], {things[0]} to {things[-1]}"
        case "give" | "ask":
            return f"{family} CARD", listed(map(face, things), "or")
        case "reinforce":
            hordes = [card for card in devil["hand"] if is_horde(card)]
            cards = [spread(hordes)] * bool(hordes) + ["oath (a decoy, which comes back)"] * (
                "oath" in things
            )
            example = " ".join(card.removeprefix("horde-") for card in _longest_mix(endings))
            return "reinforce CARDS", f"up to three of {' and '.join(cards)}, as in: reinforce {example}"
    return _cast(family, endings, view)


def _longest_mix(endings: list[list[str]]) -> list[str]:
    return max(endings, key=lambda cards: (len(set(cards)), "oath" in cards))


def _cast(family: str, endings: list[list[str]], view: View) -> tuple[str, str]:
    blanks = ["DEVIL" if word.isdecimal() else "N" if is_horde(word) else "CARD" for word in endings[0]]
    text = cast_text(family.removeprefix("cast "), view)
    if blanks == ["DEVIL", "DEVIL"]:
        return f"{family} DEVIL DEVIL", text
    if blanks == ["DEVIL", "N"]:
        tables: defaultdict[str, list[str]] = defaultdict(list)
        for seat, card in endings:
            tables[who(view, int(seat))].append(card)
        targets = ", ".join(f"{holder} {spread(cards)}" for holder, cards in tables.items())
    else:
        targets = listed((aim(ending, view) for ending in endings), "or")
    return " ".join([family, *blanks]), f"{text} On: {targets}."


def _one_liners(legal: Sequence[str], view: View) -> list[tuple[str, str]]:
    left = f"{counted(view['offers_left'], 'offer')} left"
    if partners := [move.split()[1] for move in legal if move.startswith("offer ")]:
        partner = view["devils"][int(partners[0])]["name"]
        return [("offer DEVIL TERMS", f"{left}. In one line: offer {partner} give oath ask oath, 7 lead")]
    if "haggle" in legal:
        return [("haggle TERMS", f"{left}. In one line: haggle give soul ask 8")]
    return []
