"""Sets of house rules that users have saved."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text, UniqueConstraint

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "rule_sets",
        Column("id", Text, primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), nullable=False),
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("rules", Text, nullable=False),
        UniqueConstraint("user_id", "game", "name"),
    )
