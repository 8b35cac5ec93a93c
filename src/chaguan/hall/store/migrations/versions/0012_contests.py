"""Contests, their pads, and duplicate deals."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("tables", Column("deal_set", Text))
    op.add_column("tables", Column("next_deal", Integer))
    op.create_index(None, "tables", ["deal_set"])
    op.add_column("hands", Column("deal_set", Text))
    op.add_column("entries", Column("away", Boolean))
    op.add_column("pads", Column("contest", Text))
    op.create_table(
        "contests",
        Column("id", Text, primary_key=True),
        Column("link_key", Text, nullable=False, unique=True),
        Column("state", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "contest_users",
        Column("contest_id", Text, ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
