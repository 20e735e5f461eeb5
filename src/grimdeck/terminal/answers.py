"""From what a person types to the move that they mean."""

from collections.abc import Collection, Iterable, Sequence

from grimdeck.engine.errors import MoveError

SHORTEST_NAME = 3


def tidy(typed: str) -> str:
    return " ".join(typed.lower().split())


def move_meant(
    typed: str, legal: Sequence[str], refused: Collection[str] = (), menu: Sequence[str] | None = None
) -> str:
    """A move by its number in the `menu` (by default `legal`), its spelling, or an ending that only it has.

    The `refused` moves are known too, and anything else is passed on, so that the engine can say why not.
    """
    typed = tidy(typed)
    letters = _letters(typed)
    if letters.isdecimal() and (menu is None or menu):
        numbered = {str(number): move for number, move in enumerate(legal if menu is None else menu, 1)}
        if typed not in numbered:
            raise MoveError("No move has that number.")
        return numbered[typed]
    if typed in legal or typed in refused:
        return typed
    spelt = [move for move in (*legal, *refused) if _letters(move) == letters]
    fitting = spelt or _ending_in(letters, legal) or _ending_in(letters, refused)[:1]
    if len(fitting) > 1:
        raise MoveError(f"That could be {' or '.join(fitting)}.")
    return fitting[0] if fitting else typed


def names_fitting(typed: str, names: Collection[str]) -> list[str]:
    """The name that is typed in full, or else those with a word that begins so."""
    typed = "-".join(_words(typed))
    if typed in names:
        return [typed]
    if len(typed) < SHORTEST_NAME:
        return [name for name in names if typed.isdecimal() and typed in _words(name)]
    fitting = [name for name in names if name.startswith(typed)]
    return fitting or [name for name in names if f"-{typed}" in name]


def name_meant(typed: str, names: Collection[str]) -> str | None:
    fitting = names_fitting(typed, names)
    if len(fitting) > 1:
        raise MoveError(f"That could be {' or '.join(fitting)}.")
    return fitting[0] if fitting else None


def _words(move: str) -> list[str]:
    return move.replace("-", " ").split()


def _letters(move: str) -> str:
    return "".join(_words(move))


def _ending_in(letters: str, moves: Iterable[str]) -> list[str]:
    return [move for move in moves if letters in _endings(move)]


def _endings(move: str) -> set[str]:
    words = _words(move)
    return {"".join(words[first:]) for first in range(len(words))}
