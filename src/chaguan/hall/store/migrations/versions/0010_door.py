"""The door, hosts and one-use links. Everyone who is already in the hall stays in."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Text, false

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("users", Column("access", Text, nullable=False, server_default="outside"))
    op.add_column("users", Column("host", Boolean, nullable=False, server_default=false()))
    op.execute("UPDATE users SET access = 'inside' WHERE nickname <> ''")
    op.create_table(
        "links",
        Column("token_hash", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("user_id", Text, ForeignKey("users.id")),
        Column("circle_id", Text, ForeignKey("circles.id")),
        Column("made_by", Text),
        Column("expires_at", Double, nullable=False),
        Column("used_by", Text),
    )
    op.create_table(
        "properties",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
