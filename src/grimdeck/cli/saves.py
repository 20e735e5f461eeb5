"""Records on disk. Writes are atomic, and never overwrite a file that is not this game's.

A new file is private, since its seed reveals every card.
"""

import json
import os
import shlex
import shutil
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from grimdeck.engine.errors import GrimdeckError, RecordError
from grimdeck.match.record import MAX_RECORD_BYTES, read_record
from grimdeck.private_files import atomic_private_file, create_private_file, data_folder, make_private_folder


class SaveError(GrimdeckError):
    def __init__(self, path: Path, cause: OSError | str) -> None:
        reason = cause if isinstance(cause, str) else cause.strerror
        super().__init__(f"The game cannot be saved in {path}: {reason}.")


def open_record(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            # One byte over the limit is enough to refuse a file, however large.
            return read_record(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise RecordError(f"{path} cannot be read: {error.strerror}.") from None


def as_typed(path: Path) -> str:
    """The path as it would be typed in a command."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def save_as_new(path: Path, record: object) -> None:
    try:
        _create(path, record)
    except FileExistsError:
        if path.is_dir():
            raise SaveError(path, "it is a folder") from None
        raise GrimdeckError(
            f"{path} exists already and will not be overwritten. Name another file, "
            f"or if it holds a game, go on with that: grimdeck play --resume {as_typed(path)}"
        ) from None
    except OSError as error:
        raise SaveError(path, error) from None


def save_again(path: Path, record: object) -> None:
    """Replaces the game's own file."""
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise SaveError(path, "it is not a file that can be written")
        _replace(path, record)
    except OSError as error:
        raise SaveError(path, error) from None


def save_in_data_folder(game: str, record: object) -> Path:
    folder = data_folder() / "saves"
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    try:
        make_private_folder(folder.parent)
        make_private_folder(folder)
        names = (f"{stem}.json" if number == 1 else f"{stem}-{number}.json" for number in count(1))
        path = next(folder / name for name in names if not os.path.lexists(folder / name))
        _create(path, record)
    except OSError as error:
        raise SaveError(folder, error) from None
    return path


def _create(path: Path, record: object) -> None:
    create_private_file(path)
    try:
        _replace(path, record)
    except BaseException:
        path.unlink()
        raise


def _replace(path: Path, record: object) -> None:
    target = path.resolve()  # A link stays a link.
    with atomic_private_file(target) as draft:
        draft.write_text(json.dumps(record) + "\n", "utf-8")
        if target.exists():
            shutil.copymode(target, draft)
