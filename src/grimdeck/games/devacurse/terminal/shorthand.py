"""Short ways to type a move."""

from collections.abc import Sequence
from string import ascii_lowercase

from grimdeck.engine.errors import MoveError, quoted
from grimdeck.games.devacurse.schema import View
from grimdeck.games.devacurse.text.lookup import own_side
from grimdeck.terminal.answers import name_meant

_TARGET_OPENINGS = ("own", "enemy", "cenotaph")


def letters_for(hand: Sequence[str]) -> dict[str, str]:
    """Each different card by a letter: a to z, then aa to zz, and so on."""
    slugs = dict.fromkeys(hand)
    return {ascii_lowercase[at % 26] * (1 + at // 26): slug for at, slug in enumerate(slugs)}


def lettered(view: View) -> dict[str, str]:
    return letters_for(own_side(view)["hand"] or [])


def expand(typed: str, view: View) -> list[str]:
    match typed.split():
        case ["pray", "open" | "closed" as way, *name] | ["open" | "closed" as way, *name] if name:
            return _with_card(f"pray {way}", name, view)
        case ["discard", *name] if name:
            return _with_card("discard", name, view)
        case ["take", *name] if name:
            return [f"take {name_meant('-'.join(name), set(own_side(view)['deck'])) or '-'.join(name)}"]
        case ["call", "prayer", place, *target] if place.isdecimal():
            return [" ".join(["call prayer", place, *_target(target, view)])]
        case ["call", first, *rest]:
            cut = next((at for at, word in enumerate(rest) if word in _TARGET_OPENINGS), len(rest))
            return _with_card("call", [first, *rest[:cut]], view, _target(rest[cut:], view))
        case ["use" | "target", *words] if set(words) & set(_TARGET_OPENINGS):
            cut = next(at for at, word in enumerate(words) if word in _TARGET_OPENINGS)
            return [" ".join([typed.split()[0], *words[:cut], *_target(words[cut:], view)])]
        case ["deplete" | "sacrifice" as verb, *places] if all(map(_is_place, places)):
            return _spend(verb, [int(place) for place in places], view)
    return []


def _is_place(word: str) -> bool:
    return word.isdecimal() and len(word) < 4


def _with_card(verb: str, name: list[str], view: View, target: Sequence[str] = ()) -> list[str]:
    """A card's own name comes before a letter."""
    words, letters = "-".join(name), lettered(view)
    slug = words if words in letters.values() else letters.get(words) or name_meant(words, letters.values())
    if slug is None:
        raise MoveError(f"No card in your hand fits {quoted(' '.join(name))}.")
    return [" ".join([verb, slug, *target])]


def _target(words: list[str], view: View) -> list[str]:
    match words:
        case ["own" | "enemy" as whose, place] if place.isdecimal():
            return [whose, "soldier", place]
        case ["cenotaph", *name] if name:
            return ["cenotaph", name_meant("-".join(name), set(own_side(view)["cenotaph"])) or "-".join(name)]
    return words


def _spend(verb: str, places: list[int], view: View) -> list[str]:
    if verb == "deplete":
        return [f"deplete {place}" for place in places]
    prompt = [place for place, prayer in enumerate(own_side(view)["temple"]) if not prayer["depleted"]]
    # From the last, since the temple closes up after each.
    ordered = sorted(set(places), reverse=True)
    depleting = [f"deplete {place}" for place in ordered if place in prompt]
    return depleting + [f"sacrifice {place}" for place in ordered]
