"""A table becomes its setting and one journal, which takes the place of its seats and moves."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    connection, old = op.get_bind(), sa.MetaData()
    old.reflect(connection)
    tables, seats, moves = (old.tables[name] for name in ("tables", "seats", "moves"))
    kept, journal = [], []
    for table in connection.execute(sa.select(tables)).all():
        seated = connection.execute(seats.select().where(seats.c.table_id == table.id).order_by("seat")).all()
        played = connection.execute(moves.select().where(moves.c.table_id == table.id).order_by("number"))
        laid = [{"bot": s.bot, "name": s.name, "token": s.token_hash, "deck": s.deck} for s in seated]
        kept.append(
            {name: getattr(table, name) for name in ("id", "header", "created_at", "sheet_id")}
            | {"setting": {"seats": laid, "same_deal": table.same_deal}}
        )
        journal += [
            {"table_id": table.id, "number": n, "at": time.time(), "kind": kind, "seat": seat, "facts": facts}
            for n, (kind, seat, facts) in enumerate(_journal(table, seated, played.all()))
        ]
    for name in ("moves", "seats", "tables"):
        op.drop_table(name)
    new_tables, entries = _create()
    op.bulk_insert(new_tables, kept)
    op.bulk_insert(entries, journal)


def _journal(table: Any, seated: Sequence[Any], played: Sequence[Any]) -> Iterator[tuple[str, Any, Any]]:
    if all(seat.bot or seat.token_hash for seat in seated):
        yield "start", None, {}
    for move in played:
        yield "move", move.seat, {"move": move.move}
    if table.rematch_id:
        yield "rematch", None, {"id": table.rematch_id}


def _create() -> tuple[sa.Table, sa.Table]:
    def of_a_table() -> sa.Column[str]:
        return sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        )

    tables = op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("header", sa.JSON, nullable=False),
        sa.Column("setting", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id")),
    )
    op.create_index("ix_tables_sheet_id", "tables", ["sheet_id"])
    entries = op.create_table(
        "entries",
        of_a_table(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("facts", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "alarms", of_a_table(), sa.Column("at", sa.Double, nullable=False), sqlite_with_rowid=False
    )
    op.create_index("ix_alarms_at", "alarms", ["at"])
    return tables, entries
