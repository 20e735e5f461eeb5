"""The first released schema: tables, their journals and alarms, and card sheets."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = None


def upgrade() -> None:
    def table_id() -> sa.Column[str]:
        owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
        return sa.Column("table_id", sa.String(32), owner, primary_key=True)

    op.create_table(
        "sheets",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("cards", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("header", sa.JSON, nullable=False),
        sa.Column("setting", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id")),
    )
    op.create_index("ix_tables_sheet_id", "tables", ["sheet_id"])
    op.create_table(
        "entries",
        table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("facts", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("alarms", table_id(), sa.Column("at", sa.Double, nullable=False), sqlite_with_rowid=False)
    op.create_index("ix_alarms_at", "alarms", ["at"])
