"""The database's tables. A change here needs a migration beside it."""

from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

# SQLite can alter a constraint only if it has a name.
metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"}
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", String(64), primary_key=True),  # The SHA-256 of its rows, so that tables share it.
    Column("cards", Text, nullable=False),  # Its rows as JSON.
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("header", JSON, nullable=False),  # The game's record, less its moves.
    Column("same_deal", Boolean, nullable=False),
    Column("rematch_id", String(32), ForeignKey("tables.id")),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("sheet_id", String(64), ForeignKey("sheets.id")),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("bot", String(32)),
    Column("name", Text),
    Column("token_hash", String(64)),
    Column("deck", JSON(none_as_null=True)),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
)
