"""Each user's recordings of calls and phrases."""

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, Text

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("users", Column("voice", Text))
    op.create_index("ix_users_voice", "users", ["voice"])
    op.create_table(
        "recordings",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("cue", Text, primary_key=True),
        Column("audio", LargeBinary, nullable=False),
    )
