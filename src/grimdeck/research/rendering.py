"""A game as plain text, from one seat's side of the table."""

from grimdeck.engine.validation import check_name
from grimdeck.match.match import Match
from grimdeck.match.scene import scene

RENDER_MODES = ["ansi", "human"]

_LATEST_EVENTS = 8


def check_render_mode(mode: object) -> str | None:
    return None if mode is None else RENDER_MODES[check_name("render mode", mode, RENDER_MODES)]


def render(mode: str | None, match: Match, seat: int) -> str | None:
    """As Gymnasium has it: `ansi` returns the text, and `human` prints it."""
    if mode == "human":
        print(text_of(match, seat), end="\n\n")
    return text_of(match, seat) if mode == "ansi" else None


def text_of(match: Match, seat: int) -> str:
    """The latest events, the game's description of the table, the prompt and the legal moves."""
    now = scene(match, seat, [f"player_{other}" for other in range(match.players)], described=True)
    lines = [event["text"] for event in now.events if event["text"]][-_LATEST_EVENTS:]
    for section in now.description or ():
        rows = [section.columns, *section.rows] if section.columns else section.rows
        lines += ["", section.title, *(f"  {' | '.join(row).rstrip('| ')}" for row in rows)]
    moves = [f"Moves: {', '.join(now.legal_moves)}"] if now.legal_moves else []
    return "\n".join([*lines, "", now.prompt, *moves]).strip()
