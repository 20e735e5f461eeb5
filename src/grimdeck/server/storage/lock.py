"""A file lock that allows only one server for each SQLite file.

Servers on SQLite cannot tell each other who is present. A second would take the first's players for absent,
and have bots play their cards.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from grimdeck.private_files import PRIVATE_FILE
from grimdeck.server.errors import ServeError
from grimdeck.server.storage.urls import read_url, sqlite_file


@contextmanager
def server_lock(address: str) -> Iterator[None]:
    """The system frees the lock when the process ends, even if it is killed."""
    with ExitStack() as held:
        if file := sqlite_file(read_url(address)):
            try:
                file.parent.stat()  # The lock would make a folder whose name was mistyped.
                held.enter_context(FileLock(f"{file}.lock", timeout=0, mode=PRIVATE_FILE))
            except Timeout:
                raise ServeError(
                    f"Another grimdeck is serving {file}. Use that one or stop it, "
                    "or give this one its own --database."
                ) from None
            except OSError as error:
                raise ServeError(f"Cannot use the database {file}: {error.strerror}.") from error
        yield
