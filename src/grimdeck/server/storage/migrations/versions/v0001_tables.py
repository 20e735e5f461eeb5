"""Tables, their seats, their moves and their card sheets."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "sheets",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("cards", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("header", sa.JSON, nullable=False),
        sa.Column("same_deal", sa.Boolean, nullable=False),
        sa.Column("rematch_id", sa.String(32), sa.ForeignKey("tables.id")),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id")),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("bot", sa.String(32)),
        sa.Column("name", sa.Text),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("deck", sa.JSON),
    )
    op.create_table(
        "moves",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
    )
