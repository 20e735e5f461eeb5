"""Small helpers for English sentences: lists, plurals and capitals."""

from collections.abc import Iterable


def listed(words: Iterable[object], last: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    *most, final = [str(word) for word in words] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def opening(names: str) -> str:
    """Players' names at the start of a sentence. Only "you" changes, since a name is its owner's to spell."""
    return "Y" + names[1:] if names == "you" or names.startswith(("you ", "you,")) else names
