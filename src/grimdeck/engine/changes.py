"""The difference between two JSON values, as a list of the places that differ."""

from typing import Any

Change = tuple[list[str | int], Any]
"""A path of keys and indices, and the value that now lies there."""


def changes_between(old: object, new: object) -> list[Change]:
    """Setting each change's path to its value turns `old` into `new`.

    An object whose keys differ, or a list whose length does, is set whole. So no change adds or removes.
    """
    changes: list[Change] = []
    if old != new:
        _compare(old, new, [], changes)
    return changes


def apply_changes(value: Any, changes: list[Change]) -> Any:
    """A changed copy, which shares all the rest with `value`."""
    for path, new in changes:
        value = _with(value, path, new)
    return value


def _with(value: Any, path: list[str | int], new: object) -> Any:
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = _with(value[path[0]], path[1:], new)
    return copy


def _compare(old: object, new: object, path: list[str | int], changes: list[Change]) -> None:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            if value is not old[key] and value != old[key]:
                _compare(old[key], value, [*path, key], changes)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and _is_nested(new):
        for index, value in enumerate(new):
            if value != old[index]:
                _compare(old[index], value, [*path, index], changes)
    else:
        changes.append((path, new))


def _is_nested(items: list[Any]) -> bool:
    """A list of plain values is shorter whole than as changes, since its items tend to shift together."""
    return any(isinstance(item, (dict, list)) for item in items)
