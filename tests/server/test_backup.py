"""`grimdeck backup`, and the manual's recipes run as they are written."""

import os
import re
import sqlite3
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import grimdeck
from grimdeck.cli import main
from tests.server import postgres
from tests.server.harness import TIMEOUT, asked, running_server
from tests.server.process import ServerProcess
from tests.server.test_storage import SAMPLES, run_sql
from tests.test_manual import ROOT

MANUAL = (ROOT / "docs" / "hosting.md").read_text("utf-8")


def recipes(heading):
    section = re.split(r"^#{2,} ", MANUAL.partition(f"# {heading}\n")[2], flags=re.M)[0]
    return re.findall(r"^```sh\n(.*?)^```", section, re.S | re.M)


def follow(recipe, folder, environment, typing=""):
    # With no terminal of its own, a program asks for a password on standard input.
    settings = {"input": typing, "text": True, "start_new_session": True, "umask": 0o022}
    subprocess.run(
        ["sh", "-ec", recipe], cwd=folder, env=environment, check=True, timeout=4 * TIMEOUT, **settings
    )


def is_private(path):
    return stat.S_IMODE(path.stat().st_mode) == 0o600


@contextmanager
def kept_busy(server):
    """The server commits without a pause."""
    done = threading.Event()

    def write():
        while not done.is_set():
            server.http.get("/api/health").raise_for_status()

    with ThreadPoolExecutor(1) as thread:
        writing = thread.submit(write)
        try:
            yield
        finally:
            done.set()
        writing.result()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The recipe names the data folder of Linux.")
def test_the_sqlite_recipes_on_a_busy_server(tmp_path):
    back_up, restore = recipes("Back up and restore SQLite")
    launcher = f'grimdeck() {{ "{sys.executable}" -m grimdeck "$@"; }}\n'
    user = {"HOME": str(tmp_path), "PATH": os.defpath, "PYTHONPATH": str(Path(grimdeck.__file__).parents[1])}
    folder = tmp_path / ".local/share/grimdeck"
    folder.mkdir(parents=True)
    url = f"sqlite:///{folder}/tables.db"
    run_sql(url, "INSERT INTO sheets VALUES ('ballast', hex(zeroblob(20000000)))")  # A copy takes a while.
    with ServerProcess(url) as server:
        player = asked(server.server.seat_people())
        before = player.look()
        with kept_busy(server.server):
            follow(launcher + back_up, tmp_path, user)
        player.play()
        server.kill()  # That move is left in the -wal file, which must not be laid over the copy.
        follow(restore, tmp_path, user)
        server.start()
        assert player.look() == before
        player.play()
    assert is_private(tmp_path / "copy.db")


@pytest.mark.slow
def test_the_postgresql_recipes_lead_back_from_an_upgrade(tmp_path):
    back_up, restore = recipes("Back up and restore PostgreSQL")
    with postgres.own_cluster() as cluster:
        follow(recipes("PostgreSQL")[0], tmp_path, cluster.administrator(), typing="secret\nsecret\n")
        url = cluster.url("grimdeck", "grimdeck:secret")
        with running_server(url) as server:
            player = asked(server.seat_people())
            before = player.look()
            with kept_busy(server):
                follow(back_up, tmp_path, cluster.administrator())
            player.play()
        later = "CREATE TABLE later (id varchar(32) REFERENCES tables)"
        run_sql(url, later, "UPDATE alembic_version SET version_num = '9999'")
        follow(restore, tmp_path, cluster.administrator())
        with running_server(cluster.url("restored", "grimdeck:secret")) as server:
            assert server.reconnect(player).look() == before
            server.reconnect(player).play()
    assert is_private(tmp_path / "copy.dump")


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_an_older_database_is_copied_as_it_is(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((SAMPLES / "0002.sql").read_text("utf-8"))
    before, copy = dump(database), database.with_name("it's a copy?.db")
    assert main(["backup", str(copy), "--database", f"sqlite:///{database}"]) == 0
    assert dump(copy) == dump(database) == before


@pytest.mark.parametrize(
    ("file", "url", "cause"),
    [
        ("notes.txt", "sqlite:///tables.db", "will not be overwritten"),
        ("tables.db", "sqlite:///tables.db", "will not be overwritten"),
        ("typo/copy.db", "sqlite:///tables.db", "Cannot write the backup"),
        ("copy.db", "sqlite:///typo.db", "No such file"),
        ("copy.db", "sqlite:///notes.txt", "not a database"),
        ("copy.db", "sqlite://", "must be a file"),
        ("copy.db", "postgresql:///tables", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(
    tmp_path, monkeypatch, capsys, file, url, cause
):
    monkeypatch.chdir(tmp_path)
    run_sql("sqlite:///tables.db", "SELECT 1")
    Path("notes.txt").write_text("Shopping list\n" * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["backup", file, "--database", url]) == 2
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
