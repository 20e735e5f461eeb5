"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.server.harness import TIMEOUT


def find_programs() -> Path:
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL's initdb is not on the PATH.")
    return Path(found).resolve().parent


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, programs: Path, folder: Path) -> None:
        self._programs, self._folder, self._port = programs, folder, free_port()
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        settings = f"listen_addresses = '127.0.0.1'\nport = {self._port}\nunix_socket_directories = ''\n"
        with (folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"{settings}fsync = off\n")

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"))

    def stop(self) -> None:
        """As in a crash: with no checkpoint and no farewell."""
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def url(self, name: str, user: str = "postgres") -> str:
        return f"postgresql://{user}@127.0.0.1:{self._port}/{name}"

    def administrator(self) -> dict[str, str]:
        """The environment in which PostgreSQL's own programs reach this cluster, as its superuser."""
        path = os.pathsep.join([str(self._programs), os.defpath])
        return {"PATH": path, "PGHOST": "127.0.0.1", "PGPORT": str(self._port), "PGUSER": "postgres"}

    def new_database(self, *settings: str, encoding: str = "UTF8") -> str:
        """Each setting, such as "DateStyle = German", becomes the database's default."""
        name = f"tables_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
            for setting in settings:
                connection.execute(f"ALTER DATABASE {name} SET {setting}")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        command = [self._programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(
            command,
            user=self._user,
            cwd=self._folder,
            check=True,
            stdout=subprocess.DEVNULL,
            timeout=4 * TIMEOUT,
        )


@contextmanager
def own_cluster() -> Iterator[Cluster]:
    # Not under pytest's folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="grimdeck-postgres-") as folder:
        cluster = Cluster(find_programs(), Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
