"""Profiles: what a player keeps on the server."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    def of_a_profile(primary_key: bool) -> sa.Column[str]:
        owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
        return sa.Column("profile_id", sa.String(32), owner, primary_key=primary_key, nullable=False)

    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("link_key", sa.String(64), nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("ix_profiles_link_key", "profiles", ["link_key"], unique=True)
    op.create_table(
        "profile_devices",
        sa.Column("cookie_hash", sa.String(64), primary_key=True),
        of_a_profile(primary_key=False),
    )
    op.create_index("ix_profile_devices_profile_id", "profile_devices", ["profile_id"])
    op.create_table(
        "profile_items",
        of_a_profile(primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("key", sa.String(200), primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
