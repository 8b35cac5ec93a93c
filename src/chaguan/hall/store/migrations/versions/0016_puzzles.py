"""People's answers to puzzles."""

from alembic import op
from sqlalchemy import Column, Date, Double, ForeignKey, Text

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "puzzle_answers",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "daily_answers",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("grade", Text, nullable=False),
        Column("answered_at", Double, nullable=False),
    )
