"""Circles' results, pads that count in them, and the match of each hand."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, ForeignKey, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("hands", Column("first_serial", Integer, nullable=False, server_default="0"))
    op.add_column("hands", Column("circle_id", Text))
    op.add_column("entries", Column("won", Boolean))
    op.add_column("pads", Column("circle_id", Text))
    op.add_column("pad_hands", Column("entered_at", Double, nullable=False, server_default="0"))
    op.execute("UPDATE pad_hands SET entered_at = (SELECT changed_at FROM pads WHERE id = pad_id)")
    op.create_table(
        "pad_players",
        Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("circle_id", Text, nullable=False),
        Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
    )
    op.create_table(
        "circle_matches",
        Column("id", Text, primary_key=True),
        Column("circle_id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("day", Date, nullable=False),
        Column("finished_at", Double, nullable=False),
        Column("pad_id", Text, index=True),
    )
    op.create_index(None, "circle_matches", ["circle_id", "day", "finished_at"])
    op.create_table(
        "circle_totals",
        Column("circle_id", Text, primary_key=True),
        Column("scope", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("figure", Text, primary_key=True),
        Column("amount", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
