"""News between the processes that share a PostgreSQL database, by LISTEN and NOTIFY. SQLite has none.

News is only a hint to look. The journal is the truth, so lost news delays a screen and spoils nothing.
"""

import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, text

from grimdeck.server.storage.database import cause_of

log = logging.getLogger(__name__)

CHANNEL = "grimdeck"
POLL_SECONDS = 0.25
RETRY_SECONDS = 0.5
POLLS_A_PING = 20

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', note) FROM unnest(CAST(:notes AS text[])) AS note")


class PubSub:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._shared = engine.name == "postgresql"
        self._sender = secrets.token_hex(6)
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def tell(self, connection: Connection, messages: Sequence[object]) -> None:
        """The other processes hear them if and when the transaction commits."""
        if self._shared:
            notes = [json.dumps([self._sender, message]) for message in messages]
            connection.execute(_NOTIFY, {"notes": notes})

    def tell_of_changes(self, connection: Connection, tables: Sequence[str]) -> None:
        self.tell(connection, [{"changed": table} for table in tables])

    def listen(self, hear: Callable[[str, Any], object], after_a_gap: Callable[[], object]) -> None:
        """Both run on another thread: `hear` with a sender and a message, the other on connecting."""
        if self._shared:
            self._listener = threading.Thread(
                target=self._keep_listening, args=(hear, after_a_gap), daemon=True
            )
            self._listener.start()

    def close(self) -> None:
        self._closing.set()
        if self._listener:
            self._listener.join()

    def _keep_listening(self, hear: Callable[[str, Any], object], after_a_gap: Callable[[], object]) -> None:
        complained = False
        while not self._closing.is_set():
            try:
                with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    driver = connection.connection.driver_connection
                    connection.detach()  # A connection that listens must not go back into the pool.
                    connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                    complained = False
                    after_a_gap()
                    self._relay(driver, hear)
            except Exception as error:
                if not complained:
                    log.error("No news of other servers, until the database is back: %s.", cause_of(error))
                complained = True
                self._closing.wait(RETRY_SECONDS)

    def _relay(self, driver: Any, hear: Callable[[str, Any], object]) -> None:
        while True:
            for _ in range(POLLS_A_PING):
                if self._closing.is_set():
                    return
                for note in driver.notifies(timeout=POLL_SECONDS):
                    sender, message = json.loads(note.payload)
                    if sender != self._sender:
                        hear(sender, message)
            driver.execute("SELECT 1")  # A link that died in silence would otherwise seem only quiet.
