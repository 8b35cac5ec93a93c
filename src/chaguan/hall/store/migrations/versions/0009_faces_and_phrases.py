"""Each user's portrait or photo, and own phrases."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, LargeBinary, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("users", Column("face", Text))
    op.create_table(
        "photos",
        Column("id", Text, primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), nullable=False, unique=True),
        Column("jpeg", LargeBinary, nullable=False),
    )
    op.create_table(
        "phrases",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("text", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
