"""Messages between the processes that share a PostgreSQL database, by LISTEN and NOTIFY. SQLite has none.

A message is only a hint to read the journal, so a lost one delays a screen and corrupts nothing.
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
POLLS_PER_PING = 20

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', note) FROM unnest(CAST(:notes AS text[])) AS note")


class PubSub:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._shared = engine.name == "postgresql"
        self._sender = secrets.token_hex(6)
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def publish(self, connection: Connection, messages: Sequence[object]) -> None:
        """The other processes receive them if and when the transaction commits."""
        if self._shared:
            payloads = [json.dumps([self._sender, message]) for message in messages]
            connection.execute(_NOTIFY, {"notes": payloads})

    def publish_changes(self, connection: Connection, tables: Sequence[str]) -> None:
        self.publish(connection, [{"changed": table} for table in tables])

    def listen(self, on_message: Callable[[str, Any], object], on_connect: Callable[[], object]) -> None:
        """Both callbacks run on another thread. `on_message` gets a sender and a message."""
        if self._shared:
            self._listener = threading.Thread(
                target=self._keep_listening, args=(on_message, on_connect), daemon=True
            )
            self._listener.start()

    def close(self) -> None:
        self._closing.set()
        if self._listener:
            self._listener.join()

    def _keep_listening(
        self, on_message: Callable[[str, Any], object], on_connect: Callable[[], object]
    ) -> None:
        logged = False
        while not self._closing.is_set():
            try:
                with self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    driver = connection.connection.driver_connection
                    connection.detach()  # A connection that listens must not go back into the pool.
                    connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                    logged = False
                    on_connect()
                    self._relay(driver, on_message)
            except Exception as error:
                if not logged:
                    log.error("No news of other servers, until the database is back: %s.", cause_of(error))
                logged = True
                self._closing.wait(RETRY_SECONDS)

    def _relay(self, driver: Any, on_message: Callable[[str, Any], object]) -> None:
        while True:
            for _ in range(POLLS_PER_PING):
                if self._closing.is_set():
                    return
                for notification in driver.notifies(timeout=POLL_SECONDS):
                    sender, message = json.loads(notification.payload)
                    if sender != self._sender:
                        on_message(sender, message)
            driver.execute("SELECT 1")  # Otherwise a dead connection would look like an idle one.
