"""Who made each move, stored reviews, and what a grade is made from."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text, false

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("moves", Column("chooser", Text))
    op.add_column("entries", Column("own_moves", Text))
    op.add_column(
        "circle_members", Column("shows_grade", Boolean, nullable=False, server_default=false())
    )
    op.create_table(
        "reviews",
        Column("hand_id", Text, ForeignKey("hands.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("judge", Text, nullable=False),
        Column("verdicts", LargeBinary, nullable=False),
    )
    op.create_table(
        "losses",
        Column("hand_id", Text, ForeignKey("hands.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("judge", Text, nullable=False),
        Column("decisions", Integer, nullable=False),
        Column("loss", Double, nullable=False),
        Column("habits", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mistakes",
        Column("hand_id", Text, ForeignKey("hands.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("action", Text, nullable=False),
        Column("best", Text, nullable=False),
        Column("habit", Text),
        Column("loss", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "review_work",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("node", Text),
        Column("hands_seen", Integer, nullable=False),
        Column("day", Integer, nullable=False),
        Column("reviewed", Integer, nullable=False),
    )
