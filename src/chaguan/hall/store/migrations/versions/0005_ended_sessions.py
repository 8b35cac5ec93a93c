"""A session that has ended is kept, to show that its device has signed in before."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("sessions", Column("ended", Boolean, nullable=False, server_default=false()))
