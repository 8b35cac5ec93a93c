"""Accounts, open tables, finished hands and the ledger."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Text,
    UniqueConstraint,
    text,
)

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_accounts()
    _create_tables()
    _create_ledger()


def _create_accounts() -> None:
    op.create_table(
        "users",
        Column("id", Text, primary_key=True),
        Column("nickname", Text, nullable=False),
        Column("username", Text, unique=True),
        Column("password_hash", Text),
        Column("bot", Boolean, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), nullable=False, index=True),
        Column("used_at", Double, nullable=False, index=True),
    )


def _create_tables() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("node", Text, index=True),
        Column("listing", Text),
        Column("active_at", Double, nullable=False),
        Column("summary", Text, nullable=False),
        Column("state", Text, nullable=False),
        Index(None, "listing", "active_at"),
    )
    op.create_table(
        "members",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "moves",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("serial", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("action", Text, nullable=False),
        sqlite_with_rowid=False,
    )


def _create_ledger() -> None:
    op.create_table(
        "hands",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("serial", Integer, nullable=False),
        Column("stake", Integer, nullable=False),
        Column("ranked", Boolean, nullable=False),
        Column("record", Text, nullable=False),
        UniqueConstraint("table_id", "serial"),
    )
    op.create_table(
        "entries",
        Column("hand_id", Text, ForeignKey("hands.id"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("user_id", Text, ForeignKey("users.id")),
        Column("level", Text),
        Column("game", Text, nullable=False),
        Column("points", BigInteger, nullable=False),
        Column("finished_at", Double, nullable=False),
        Index(None, "user_id", "game", "finished_at"),
        sqlite_with_rowid=False,
    )
    ranked = text("ranked_hands > 0")
    op.create_table(
        "standings",
        Column("user_id", Text, ForeignKey("users.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("points", BigInteger, nullable=False),
        Column("hands", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("best", BigInteger, nullable=False),
        Column("ranked_points", BigInteger, nullable=False),
        Column("ranked_hands", Integer, nullable=False),
        Index(None, "game", "ranked_points", sqlite_where=ranked, postgresql_where=ranked),
    )
