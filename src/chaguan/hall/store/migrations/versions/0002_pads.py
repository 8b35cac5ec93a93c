"""Score pads."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "pads",
        Column("id", Text, primary_key=True),
        Column("follow_key", Text, nullable=False, unique=True),
        Column("version", Integer, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("terms", Text, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "pad_hands",
        Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("undone", Boolean, nullable=False),
        Column("facts", Text, nullable=False),
        Column("result", Text, nullable=False),
    )
