"""Circles, their members, and the circle that a table belongs to."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "circles",
        Column("id", Text, primary_key=True),
        Column("link_key", Text, nullable=False, unique=True),
        Column("name", Text, nullable=False),
        Column("notice", Text, nullable=False),
        Column("time_zone", Text, nullable=False),
        Column("approval", Boolean, nullable=False),
        Column("games", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "circle_members",
        Column("circle_id", Text, ForeignKey("circles.id"), primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True, index=True),
        Column("role", Text, nullable=False),
        Column("joined_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.add_column("tables", Column("circle_id", Text))
    op.create_index("ix_tables_circle_id", "tables", ["circle_id"])
