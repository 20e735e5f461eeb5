"""Opening a database: its URL, its settings and its migrations."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from grimdeck.server.errors import ServeError
from grimdeck.server.storage.schema import metadata

MIGRATIONS = Path(__file__).parent / "migrations"


def default_url() -> str:
    """A SQLite file in the user's data folder."""
    folder = user_data_path("grimdeck", appauthor=False)
    try:
        # The file holds the seeds of running games, so other accounts are kept out.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ServeError(f"Cannot make the folder {folder} for the database: {error.strerror}.") from error
    return URL.create("sqlite", database=str(folder / "tables.db")).render_as_string()


def open_database(address: str) -> Engine:
    """An engine on a database that is writable and has today's schema."""
    url = _read_url(address)
    name = url.database if url.get_backend_name() == "sqlite" else url.render_as_string(hide_password=True)
    try:
        engine = _sqlite_engine(url) if url.get_backend_name() == "sqlite" else _server_engine(url)
    except ImportError as error:
        raise ServeError(f"The database {name} needs the Python package {error.name}: install it.") from error
    except (SQLAlchemyError, ValueError, TypeError) as error:
        raise ServeError(f"Cannot use the database {name}: {cause_of(error)}.") from error
    try:
        with engine.begin() as connection:
            _migrate(connection)
            _probe(connection)
    except (SQLAlchemyError, ValueError) as error:
        engine.dispose()
        raise ServeError(f"Cannot use the database {name}: {cause_of(error)}.") from error
    return engine


def cause_of(error: Exception) -> str:
    """The driver's own words in one line, without the statement."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")


def _read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        # The text is not repeated, since it may hold a password.
        raise ServeError("The database must be given as a URL, such as sqlite:///tables.db.") from error
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "postgresql" and url.drivername != "postgresql+psycopg":
        raise ServeError(f"grimdeck reaches PostgreSQL through psycopg, not as {url.drivername}.")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise ServeError(f"A database URL starts with sqlite or postgresql, not {url.get_backend_name()}.")
    return url


def _server_engine(url: URL) -> Engine:
    patience = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10}
    unset = {name: value for name, value in patience.items() if name not in url.query}
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=unset)


def _sqlite_engine(url: URL) -> Engine:
    # SQLite has one writer at a time, so the store keeps one connection on one thread.
    engine = create_engine(
        url, hide_parameters=True, poolclass=StaticPool, connect_args={"check_same_thread": False}
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself the driver commits each step of a migration, and a crash would leave half of one.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Processes that start together migrate one after another.
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('grimdeck'))"))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise ServeError("it was written by a newer grimdeck, so upgrade grimdeck or choose another database")
    command.upgrade(config, "head")


def _probe(connection: Connection) -> None:
    """Find a read-only or damaged database now, and not at somebody's first move."""
    connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
    for table in metadata.tables.values():
        connection.execute(select(*table.primary_key).limit(1)).all()
