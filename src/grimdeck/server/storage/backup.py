"""A copy of a SQLite database as it was at one moment, made while a server may be writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from grimdeck.private_files import atomic_private_file
from grimdeck.server.errors import ServeError
from grimdeck.server.storage.urls import existing_sqlite_file, read_url


def back_up(address: str, copy: Path) -> None:
    """The database is not migrated, so that the copy is the way back from an upgrade."""
    url = read_url(address)
    if url.get_backend_name() == "postgresql":
        raise ServeError("grimdeck backs up only SQLite. For PostgreSQL, use pg_dump.")
    file = existing_sqlite_file(url)
    if os.path.lexists(copy):
        raise ServeError(f"{copy} exists already and will not be overwritten. Name another file.")
    try:
        with atomic_private_file(copy) as draft, closing(sqlite3.connect(file)) as database:
            # One read transaction. SQLite's backup API starts again after each write by the server.
            database.execute("VACUUM INTO ?", [str(draft)])
    except OSError as error:
        raise ServeError(f"Cannot write the backup {copy}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise ServeError(f"Cannot back up {file} to {copy}: {error}.") from error
