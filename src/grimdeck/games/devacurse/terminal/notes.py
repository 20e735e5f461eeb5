"""The note beside a move: which cards it means, and what would come of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from grimdeck.engine.words import listed
from grimdeck.games.devacurse.terminal.naming import named, own_side
from grimdeck.games.devacurse.text.words import piece_at, title
from grimdeck.terminal.board import View


def split_target(move: str) -> tuple[str, list[str]]:
    """A move without its target, and the target's words."""
    match move.split():
        case ["target", *target]:
            return "target", target
        case ["call", "prayer", place, *target] if place.isdecimal():
            return f"call prayer {place}", target
        case ["use", "soldier" | "invention" as row, place, *target]:
            return f"use {row} {place}", target
        case ["call" | "use" as verb, subject, *target]:
            return f"{verb} {subject}", target
    return move, []


def note_on(move: str, view: View) -> str:
    (stem, target), preview = split_target(move), view["previews"].get(move, {})
    subject = " ".join(filter(None, [_subject(stem, view), _target(target, view)]))
    return "; ".join(filter(None, [subject, _payment(preview, view), *_outcome(preview, view)]))


def _subject(stem: str, view: View) -> str:
    side = own_side(view)
    match stem.split():
        case ["attack" | "block" | "guard", place] | ["use", "soldier", place]:
            return named(view, side["battlefield"][int(place)])
        case ["attack"] | ["use", "hero"]:
            return named(view, side["arena"][0])
        case ["use", "invention", place]:
            return named(view, side["inventions"][int(place)])
        case ["call", "prayer", place]:
            return named(view, side["temple"][int(place)])
    return ""


def _target(words: Sequence[str], view: View) -> str:
    if not words:
        return ""
    if words[0] == "cenotaph":
        return f"on {title(view, words[1])}"
    return f"on {named(view, piece_at(view, *words))}"


def _payment(preview: Mapping[str, Any], view: View) -> str:
    temple = own_side(view)["temple"]
    places = [f"[{at}]" for at, prayer in enumerate(temple) if prayer["id"] in preview.get("pays", [])]
    return f"depletes {''.join(places)}" if places else ""


def _is_attacking(view: View) -> bool:
    """Before there is a fight, only a hero's attack has a preview."""
    side, fight = own_side(view), view["fight"]
    return not fight or any(piece["id"] == fight["attacker"] for piece in side["battlefield"] + side["arena"])


def _outcome(preview: Mapping[str, Any], view: View) -> list[str]:
    fight, told = preview.get("fight", preview), []
    if "fight" in preview:
        ours, theirs = ("attacker", "defender") if _is_attacking(view) else ("defender", "attacker")
        fallen = [whose for whose, role in (("yours", ours), ("theirs", theirs)) if fight[f"{role}_falls"]]
        told.append(f"{listed(fallen)} would fall" if fallen else "neither would fall")
    for seat, change in enumerate(fight.get("life", [])):
        if change:
            who = "you" if seat == view["seat"] else "they"
            told.append(f"{who} {'gain' if change > 0 else 'lose'} {abs(change)} life")
    if preview.get("loses"):
        told.append("YOU LOSE THE DUEL")
    if told and preview["varies"]:
        told[0] = f"at worst, {told[0]}"
    if preview.get("answerable"):
        told.append("unless they call a flash or sacrifice")
    return told
