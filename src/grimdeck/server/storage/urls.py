"""A database's URL: reading it, and naming it in a message without its password."""

import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from grimdeck.private_files import data_folder, make_private_folder
from grimdeck.server.errors import ServeError

# SQLAlchemy would take the rest of such a password for the host, which errors print and DNS is asked for.
_AT_SIGN_IN_PASSWORD = re.compile(r"://.*:.*@.*@|password=.*@", re.DOTALL)


def default_url() -> str:
    """A SQLite file in the user's data folder."""
    folder = data_folder()
    try:
        make_private_folder(folder)
    except OSError as error:
        raise ServeError(f"Cannot make the folder {folder} for the database: {error.strerror}.") from error
    return URL.create("sqlite", database=str(folder / "tables.db")).render_as_string()


def read_url(address: str) -> URL:
    """No error repeats the text, since it may hold a password."""
    if not address.startswith("sqlite") and _AT_SIGN_IN_PASSWORD.search(address):
        raise ServeError("The database's URL has an @ in or after its password. Write that one as %40.")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise ServeError("The database must be given as a URL, such as sqlite:///tables.db.") from None
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "postgresql" and url.drivername != "postgresql+psycopg":
        raise ServeError(f"grimdeck reaches PostgreSQL through psycopg, not as {url.drivername}.")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise ServeError(f"A database URL starts with sqlite or postgresql, not {url.get_backend_name()}.")
    return url


def name_of(url: URL) -> str:
    """Without the password, and without the query, where libpq takes passwords too."""
    if url.get_backend_name() == "sqlite":
        return url.database or ":memory:"
    return URL.create("postgresql", url.username, None, url.host, url.port, url.database).render_as_string()


def sqlite_file(url: URL) -> Path | None:
    """The file behind any links, or None for a database in memory or on a server."""
    name = url.database or ""
    if name.startswith("file:") and "uri" in url.query:
        name = unquote(urlsplit(name).path)
    in_memory = name in ("", ":memory:") or url.query.get("mode") == "memory"
    if url.get_backend_name() != "sqlite" or url.host or in_memory:
        return None
    return Path(os.path.realpath(name))


def existing_sqlite_file(url: URL) -> Path:
    """For a command that must not make a new database out of a mistyped name."""
    if (file := sqlite_file(url)) is None:
        raise ServeError("The database must be a file, such as sqlite:///tables.db.")
    try:
        file.stat()
    except OSError as error:
        raise ServeError(f"Cannot use the database {file}: {error.strerror}.") from error
    return file
