"""A game as plain text, from one seat's side of the table."""

from typing import Any

from grimdeck.engine.reading import named
from grimdeck.match.match import Match
from grimdeck.match.scene import scene

RENDER_MODES = ["ansi", "human"]

_LATEST_EVENTS = 8
# What a view holds for screens and samplers, and what never changes in a game.
_UNTOLD = {"game", "players", "options", "cards", "deck", "rule", "previews", "terms", "agenda", "waiting_on"}


def check_render_mode(mode: object) -> str | None:
    return None if mode is None else RENDER_MODES[named("render mode", mode, RENDER_MODES)]


def render(mode: str | None, match: Match, seat: int) -> str | None:
    """As Gymnasium has it: `ansi` returns the text, and `human` prints it."""
    if mode == "human":
        print(text_of(match, seat), end="\n\n")
    return text_of(match, seat) if mode == "ansi" else None


def text_of(match: Match, seat: int) -> str:
    """The latest events, the view, the prompt and the legal moves."""
    now = scene(match, seat, [f"player_{other}" for other in range(match.players)])
    events = [event["text"] for event in now.events if event["text"]][-_LATEST_EVENTS:]
    moves = [f"Moves: {', '.join(now.legal_moves)}"] if now.legal_moves else []
    return "\n".join([*events, "", *_lines(now.view, ""), "", now.prompt, *moves]).strip()


def _lines(facts: dict[Any, Any], indent: str) -> list[str]:
    lines = []
    for key, value in facts.items():
        if key in _UNTOLD or _is_blank(value):
            continue
        if _depth(value) > 2 or (_depth(value) == 2 and len(_inline(value)) > 80):
            parts = value if isinstance(value, dict) else dict(enumerate(value))
            lines += [f"{indent}{key}:", *_lines(parts, f"{indent}  ")]
        else:
            lines.append(f"{indent}{key}: {_inline(value)}")
    return lines


def _inline(value: object) -> str:
    if isinstance(value, dict):
        told = {key: part for key, part in value.items() if not _is_blank(part)}
        return ", ".join(key if part is True else f"{key} {_inline(part)}" for key, part in told.items())
    if isinstance(value, list):
        return (" | " if _depth(value) > 1 else " ").join(_inline(part) or "-" for part in value)
    return "?" if value is None else "yes" if value is True else str(value)


def _depth(value: object) -> int:
    if isinstance(value, dict | list):
        return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
    return 0


def _is_blank(value: object) -> bool:
    return value is None or value is False or value in ([], {})
