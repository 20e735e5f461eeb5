import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import grimdeck
from grimdeck.server import limits
from grimdeck.server.errors import ServeError
from grimdeck.server.storage import database as databases
from grimdeck.server.storage.schema import metadata
from tests.server.club import Visitor, asked, eventually, hear, open_club, play_out
from tests.server.sheet import deck_from, decks_at, list_from

SAMPLES = Path(__file__).parent / "samples"


def run_sql(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def refuse_moves(database):
    overflow = f"SELECT abs({-(2**63)})"  # It fails as a full disk does, with an OperationalError.
    run_sql(database, f"CREATE TRIGGER full BEFORE INSERT ON moves BEGIN {overflow}; END")


def test_a_game_and_its_tickets_outlive_a_restart(database):
    with open_club(database) as club:
        players = club.seat_people(track=4)
        asked(players).play()
        mover = asked(players)
        move = mover.play()
        before = [player.look() for player in players]
    with open_club(database) as club:
        players = [club.welcome_back(player) for player in players]
        assert club.welcome_back(mover).post("/moves", move).status_code == 200
        assert [player.look() for player in players] == before
        play_out(players)
    assert all(player.token.encode() not in database.read_bytes() for player in players)


def test_a_move_that_cannot_be_stored_is_not_played_or_shown(database):
    with open_club(database) as club:
        player = asked(club.seat_people())
        with player.watch() as socket:
            before = hear(socket)
            refuse_moves(database)
            lost = {"move": before["legal_moves"][1], "ticket": before["ticket"]}
            assert player.post("/moves", lost).status_code == 503
            assert player.look() == before
            run_sql(database, "DROP TRIGGER full")
            played = player.play()
            assert f"play {hear(socket)['events'][0]['card']}" == played["move"]


def test_bots_go_on_after_a_restart(database, caplog):
    with open_club(database) as club:
        refuse_moves(database)
        spectator = club.open_table("bot:random", "bot:random", track=3)
        eventually(lambda: "will try again" in caplog.text)
    assert spectator.table not in caplog.text
    run_sql(database, "DROP TRIGGER full")
    with open_club(database) as club:
        eventually(lambda: club.welcome_back(spectator).look()["over"])


def test_a_second_server_on_the_same_file_cannot_double_a_move_or_a_seat(database):
    with open_club(database) as club, open_club(database) as other:
        spectator = club.open_table("human", "human")
        other.welcome_back(spectator).look()
        player = asked([spectator.sit(0), spectator.sit(1)])
        assert other.welcome_back(spectator).post("/seats/0", {"name": "Late"}).status_code == 409
        rival = player.look()["legal_moves"][1]
        move = player.play()
        assert other.welcome_back(player).post("/moves", {**move, "move": rival}).status_code == 409
        assert other.welcome_back(player).look() == player.look()


def test_an_idle_table_leaves_memory_and_a_watched_one_stays(database):
    with open_club(database) as club:
        idle, watched, damaged = (asked(club.seat_people()) for _ in range(3))
        damaged.play()
        before = idle.look()
        run_sql(database, "UPDATE moves SET move = 'play nonsense'; UPDATE seats SET name = 'Reloaded'")
        with watched.watch() as socket:
            hear(socket)
            club.app.state.hall.clear_idle_tables(time.monotonic() + limits.IDLE_SECONDS + 1)
            assert watched.look()["seats"][0]["name"] == "Guest 0"
        assert damaged.get().status_code == 503
        assert "nonsense" not in damaged.get().text
        assert idle.look()["seats"][0]["name"] == "Reloaded"
        assert idle.look()["view"] == before["view"]


def test_the_migrations_build_the_schema_with_durable_commits(database):
    engine = databases.open_database(f"sqlite:///{database}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_database_from_an_earlier_release_still_opens(database, sample):
    run_sql(database, sample.read_text())
    known = json.loads(sample.with_suffix(".json").read_text())
    with open_club(database) as club:
        finished = Visitor(club.http, known["finished"]["id"])
        assert grimdeck.load(finished.get("/record").json()).scores() == known["finished"]["scores"]
        running = known["running"]
        ada = Visitor(club.http, running["id"], running["token"])
        assert ada.post("/moves", running["last_move"]).status_code == 200
        assert sorted(ada.look()["legal_moves"]) == running["legal_moves"]
        ada.play()
        duel = Visitor(club.http, known["awaiting_a_deck"]["id"]).sit(1, deck=list_from(1))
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


def test_a_newer_database_is_refused(database):
    databases.open_database(f"sqlite:///{database}").dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer" in why_not(f"sqlite:///{database}")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "URL"),
        ("tables.db", "URL"),
        ("sqlite://host/tables.db", "SQLite URL"),
        ("sqlite+nothing://", "nothing"),
        ("mongodb://ada:hunter2@db.invalid/tables", "mongodb"),
        ("postgresql+pg8000://ada:hunter2@db.invalid/tables", "pg8000: install it"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause, monkeypatch):
    monkeypatch.setitem(sys.modules, "pg8000", None)
    assert cause in why_not(url)
    assert "hunter2" not in why_not(url)


def test_the_default_database_is_in_a_data_folder_that_is_made(tmp_path, monkeypatch):
    folder = tmp_path / "share" / "50% odd? name"
    monkeypatch.setattr(databases, "user_data_path", lambda *_, **__: folder)
    databases.open_database(databases.default_url()).dispose()
    assert (folder / "tables.db").exists()
