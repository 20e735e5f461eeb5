import asyncio
import json
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import grimdeck
from grimdeck.server import limits
from grimdeck.server.errors import ServeError, UnavailableError
from grimdeck.server.storage import database as databases
from grimdeck.server.storage.journal import JournalEntry, StoredTable
from grimdeck.server.storage.schema import metadata
from grimdeck.server.storage.statements import JournalAppend, add_table, entries_since
from grimdeck.server.storage.store import Store, WriteConflictError
from grimdeck.server.tables.seating import hash_of
from tests.server.harness import Client, asked, eventually, play_out, receive, running_server
from tests.server.process import ServerProcess
from tests.server.sample_sheet import deck_from, decks_at, list_from

SAMPLES = Path(__file__).parent / "samples"


def run_sql(url, *statements):
    engine = databases.open_database(url)
    with engine.begin() as connection:
        rows = [connection.exec_driver_sql(statement) for statement in statements][-1]
        found = rows.all() if rows.returns_rows else None
    engine.dispose()
    return found


@contextmanager
def unwritable(url):
    """The journal is out of reach, as on a disk that has failed."""
    engine = databases.open_database(url)
    with engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE entries RENAME TO lost")
    yield
    with engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE lost RENAME TO entries")
    engine.dispose()


def test_a_game_and_its_tickets_outlive_a_restart(url):
    with running_server(url) as server:
        players = server.seat_people(track=4)
        asked(players).play()
        mover = asked(players)
        move = mover.play()
        before = [player.look() for player in players]
    with running_server(url) as server:
        players = [server.reconnect(player) for player in players]
        assert server.reconnect(mover).post("/moves", move).status_code == 200
        assert [player.look() for player in players] == before
        play_out(players)


def test_no_token_is_stored(url):
    with running_server(url) as server:
        host = server.host_table("human", "human")
        ada, bo = host.sit(0), Client(server.http, host.table).sit(1)
        tokens = [host.token, ada.token, bo.token, host.do("/seats/1/reissue")["token"]]
    stored = str([run_sql(url, f"SELECT * FROM {table}") for table in metadata.tables])
    assert hash_of(ada.token) in stored
    assert not any(token in stored for token in tokens)


def test_a_move_that_cannot_be_stored_is_not_played_or_shown(url):
    with running_server(url) as server:
        player = asked(server.seat_people())
        with player.watch() as socket:
            before = receive(socket)
            lost = {"move": before["legal_moves"][1], "ticket": before["ticket"]}
            with unwritable(url):
                assert player.post("/moves", lost).status_code == 503
            assert player.look() == before
            played = player.play()
            assert f"play {receive(socket)['events'][0]['card']}" == played["move"]


def test_a_commit_that_only_seemed_to_fail_is_found_and_not_doubled(url):
    with running_server(url) as server:
        player, store = asked(server.seat_people()), server.app.state.services.store
        append, move = store.append, player.first_move()

        async def append_and_lose_the_answer(page):
            store.append = append
            await append(page)
            raise UnavailableError("The link broke.")

        store.append = append_and_lose_the_answer
        assert player.post("/moves", move).status_code == 503
        assert player.post("/moves", move).status_code == 200
        assert [event["type"] for event in player.look()["events"]].count("play") == 1


def test_bots_go_on_after_a_restart_though_nobody_looks(url, caplog):
    with running_server(url) as server:

        async def fail(*_):
            raise OSError("No worker.")

        server.app.state.services.bot_moves.run = fail
        spectator = server.open_table("bot:random", "bot:random", track=3)
        eventually(lambda: "will try again" in caplog.text)
    assert spectator.table not in caplog.text
    with running_server(url) as server:
        tables = server.app.state.services.tables._loaded
        eventually(lambda: spectator.table in tables and server.table(spectator).play.match.over)


def test_a_lost_race_spoils_no_other_table_of_the_same_commit(url):
    async def commit_together():
        store = Store(databases.open_database(url))
        for name in "abc":
            await store.transact(
                add_table, StoredTable(name, {}, {}, journal=(JournalEntry("start"),) * (name == "b"))
            )
        pages = [store.append(JournalAppend(name, 0, [JournalEntry("arrive", 0)])) for name in "abc"]
        outcomes = await asyncio.gather(*pages, return_exceptions=True)
        journals = [await store.transact(entries_since, name, 0) for name in "abc"]
        store.close()
        return [type(outcome) for outcome in outcomes], [[e.kind for e in entries] for entries in journals]

    assert asyncio.run(commit_together()) == (
        [type(None), WriteConflictError, type(None)],
        [["arrive"], ["start"], ["arrive"]],
    )


def tables_with_rows(url):
    return [table for table in metadata.tables if run_sql(url, f"SELECT * FROM {table}")]


@pytest.mark.slow
def test_a_deleted_table_leaves_nothing_behind(url):
    with running_server(url) as server:
        hosts = [server.host_table("human", "human", game="devacurse") for _ in range(2)]
        for host in hosts:
            host.sit(0).do("/chat", text="Hello")
        hosts[0].delete().raise_for_status()
        assert hosts[1].get("/cards").status_code == 200
        hosts[1].delete().raise_for_status()
    assert tables_with_rows(url) == ["push_keys"]


def test_a_second_server_cannot_double_a_move_or_a_seat(url):
    with running_server(url) as server, running_server(url) as other:
        spectator = server.open_table("human", "human")
        other.reconnect(spectator).look()
        player = asked([spectator.sit(0), spectator.sit(1)])
        assert other.reconnect(spectator).post("/seats/0", {"name": "Late"}).status_code == 409
        rival = player.look()["legal_moves"][1]
        move = player.play()
        assert other.reconnect(player).post("/moves", {**move, "move": rival}).status_code == 409
        assert other.reconnect(player).look() == player.look()


def test_an_idle_table_leaves_memory_and_a_damaged_one_stops_no_other(url):
    with running_server(url) as server:
        idle, watched, damaged = (asked(server.seat_people()) for _ in range(3))
        damaged.play()
        before, tables = idle.look(), server.app.state.services.tables
        run_sql(url, """UPDATE entries SET facts = '{"move": "play nonsense"}' WHERE kind = 'move'""")
        with watched.watch() as socket:
            receive(socket)
            tables.evict_idle(time.monotonic() + limits.IDLE_SECONDS + 1)
            assert list(tables._loaded) == [watched.table]
        assert damaged.get().status_code == 503
        assert "nonsense" not in damaged.get().text
        assert idle.look() == before


def test_the_migrations_build_the_schema(url):
    engine = databases.open_database(url)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_sqlite_commits_are_durable(database):
    assert run_sql(f"sqlite:///{database}", "PRAGMA journal_mode") == [("wal",)]
    assert run_sql(f"sqlite:///{database}", "PRAGMA synchronous") == [(2,)]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_database_of_each_format_still_opens(database, sample):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(sample.read_text("utf-8"))
    known = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    with running_server(database) as server:
        for table in known.get("states", []):
            state = Client(server.http, table["id"], table["token"]).look()
            assert {key: state[key] for key in table["holds"]} == table["holds"]
        finished = Client(server.http, known["finished"]["id"])
        assert grimdeck.load(finished.get("/record").json()).scores() == known["finished"]["scores"]
        running = known["running"]
        ada = Client(server.http, running["id"], running["token"])
        assert ada.post("/moves", running["last_move"]).status_code == 200
        assert sorted(ada.look()["legal_moves"]) == running["legal_moves"]
        ada.play()
        duel = Client(server.http, known["awaiting_a_deck"]["id"]).sit(1, deck=list_from(1))
        assert decks_at(duel) == [deck_from(0), deck_from(1)]


def why_not(url):
    with pytest.raises(ServeError) as refused:
        databases.open_database(url)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_a_database_that_cannot_be_written_is_named(database):
    databases.open_database(f"sqlite:///{database}").dispose()
    assert str(database) in why_not(f"sqlite:///{database}/under-a-file.db")
    assert "readonly" in why_not(f"sqlite:///file:{database}?mode=ro&uri=true")


def test_a_file_that_is_no_database_is_left_alone(database):
    database.write_text("Shopping list\n" * 100)
    assert "not a database" in why_not(f"sqlite:///{database}")
    assert database.read_text() == "Shopping list\n" * 100


def test_a_newer_database_is_refused(url):
    run_sql(url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer" in why_not(url)


@pytest.mark.parametrize(
    ("user", "query", "cause"),
    [
        ("postgres:hunter2", "", '"nothing" does not exist'),
        ("postgres:x%40hunter2", "", '"nothing" does not exist'),
        ("postgres", "?password=hunter2", '"nothing" does not exist'),
        ("postgres", "?sslpassword=hunter2", '"nothing" does not exist'),
        ("postgres:x@hunter2", "", "%40"),
        ("postgres:x@y/hunter2", "", "%40"),
        ("postgres", "?password=x@hunter2", "%40"),
    ],
)
def test_no_error_repeats_a_postgresql_password(cluster, user, query, cause):
    said = why_not(cluster.url("nothing", user) + query)
    assert cause in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "URL"),
        ("tables.db", "URL"),
        ("sqlite://host/tables.db", "SQLite URL"),
        ("sqlite+nothing://", "nothing"),
        ("mongodb://ada:hunter2@db.invalid/tables", "mongodb"),
        ("postgresql+pg8000://ada:hunter2@db.invalid/tables", "through psycopg"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in why_not(url)
    assert "hunter2" not in why_not(url)
    assert not any(tmp_path.iterdir())


def test_a_missing_libpq_is_named(cluster, monkeypatch):
    def fail(*_, **__):
        raise ImportError("no pq wrapper available.")

    monkeypatch.setattr(databases, "create_engine", fail)
    assert "libpq" in why_not(cluster.url("nothing"))


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "UTF8"])
@pytest.mark.slow
def test_a_postgresql_databases_own_defaults_change_nothing(cluster, encoding, let_pass):
    defaults = (
        "extra_float_digits = 0",
        "DateStyle = German",
        "default_transaction_isolation = serializable",
    )
    url = cluster.new_database(*defaults, encoding=encoding)
    with running_server(url) as server:
        ada = server.open_table("human", "human").sit(0, "Ада 🜏")
        before = ada.look()
        assert run_sql(url, "SELECT count(*) FROM alarms") == [(1,)]
        let_pass(2 * limits.RECHECK_SECONDS)
        eventually(lambda: run_sql(url, "SELECT * FROM alarms") == [])
    with running_server(url) as server:
        after = server.reconnect(ada).look()
    assert (after["seats"][0]["name"], after["talk"]) == ("Ада 🜏", before["talk"])
    assert run_sql(url, "SHOW transaction_isolation") == [("read committed",)]


def test_health_needs_a_write_and_leaves_nothing_behind(url):
    with running_server(url) as server:
        with unwritable(url):
            assert server.http.get("/api/health").status_code == 503
        assert server.http.get("/api/health").status_code == 200
    assert tables_with_rows(url) == ["push_keys"]


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of another process's files.")
def test_health_fails_while_the_disk_is_full(database):
    import resource

    with ServerProcess(f"sqlite:///{database}") as server:
        http, unlimited = server.server.http, resource.getrlimit(resource.RLIMIT_FSIZE)
        player = asked(server.server.seat_people())
        room = Path(f"{database}-wal").stat().st_size
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
        assert player.post("/moves", player.first_move()).status_code == 503
        assert http.get("/api/health").status_code == 503
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, unlimited)
        assert http.get("/api/health").status_code == 200
        player.play()
