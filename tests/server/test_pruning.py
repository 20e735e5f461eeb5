import sqlite3
import time
from contextlib import closing

import pytest

from grimdeck.cli import main
from grimdeck.server.pruning import Retention, open_pruner
from grimdeck.server.storage.schema import metadata
from tests.server.harness import asked, play_out, running_server
from tests.server.test_storage import SAMPLES, run_sql

DAY = 24 * 3600


def ids(url, table):
    return {row[0] for row in run_sql(url, f"SELECT id FROM {table}")}


@pytest.mark.slow
def test_old_tables_go_only_when_asked_and_beside_a_running_server(url, prune, let_pass):
    with running_server(url) as server:
        finished, recent, running = (server.seat_people(track=3) for _ in range(3))
        play_out(finished)
        waiting = server.open_table("human", "human", game="devacurse")
        let_pass(100 * DAY)
        play_out(recent)
        everything = ids(url, "tables")

        said = prune()
        assert "Would remove" in said
        assert "1 finished table, idle for 90 days\n  0 unfinished tables" in said
        assert "2 unfinished tables, idle for 99 days\n  1 card sheet" in prune("--abandoned", "99")
        assert ids(url, "tables") == everything

        assert "1 finished table" in prune("--yes")
        assert ids(url, "tables") == everything - {finished[0].table}
        assert waiting.get("/cards").status_code == 200

        move = (mover := asked(running)).first_move()
        assert "2 unfinished tables" in prune("--abandoned", "99", "--yes")
        assert (ids(url, "tables"), ids(url, "sheets")) == ({recent[0].table}, set())
        assert mover.post("/moves", move).status_code == 404
        assert recent[0].get("/record").status_code == 200


def test_a_running_clock_and_a_game_that_cannot_be_loaded_keep_a_table(url, prune, let_pass):
    with running_server(url) as server:
        slow = server.seat_people(clock=7 * DAY)
        asked(damaged := server.seat_people()).play()
    run_sql(url, """UPDATE entries SET facts = '{"move": "play nonsense"}' WHERE kind = 'move'""")
    let_pass(2 * DAY)
    assert "1 idle table whose game cannot be loaded" in prune("--abandoned", "1", "--yes")
    assert ids(url, "tables") == {slow[0].table, damaged[0].table}


@pytest.mark.slow
def test_a_table_that_is_used_after_it_was_found_stays_with_its_sheet(url, let_pass):
    with running_server(url) as server:
        table = server.open_table("human", "human", game="devacurse")
        let_pass(2 * DAY)
        with open_pruner(url, Retention(1, 1, 1, keep_collections=True)) as pruner:
            found = pruner.find()
            assert (found.abandoned, len(found.sheets)) == ([table.table], 1)
            table.sit(0)
            removed = pruner.remove(found)
        assert (removed.abandoned, removed.sheets) == ([], [])
        assert table.get("/cards").status_code == 200


def test_an_unseen_profile_goes_but_its_collection_only_when_that_is_asked(url, prune):
    ages = {"player": 400, "seats": 400, "decks": 400, "sheets": 400, "results": 400, "adopted": 300}
    for kind, days in ages.items():
        run_sql(
            url,
            f"INSERT INTO profiles VALUES ('{kind}', '{kind}', {time.time() - days * DAY})",
            f"INSERT INTO profile_items VALUES ('{kind}', '{kind}', 'key', 2, '{{}}')",
        )
    assert "5 profiles" in prune("--collections")
    assert "Kept: 3 unseen profiles" in prune("--yes")
    assert ids(url, "profiles") == {"decks", "sheets", "results", "adopted"}
    prune("--collections", "--profiles", "299", "--yes")
    assert not any(run_sql(url, f"SELECT * FROM {table}") for table in metadata.tables)


def test_a_database_is_neither_made_nor_migrated(database, capsys):
    command = ["prune", "--yes", "--database", f"sqlite:///{database}"]
    assert (main(command), database.exists()) == (2, False)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((SAMPLES / "0002.sql").read_text("utf-8"))
        assert main(command) == 2
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0002",)]
    assert "older grimdeck" in capsys.readouterr().err
