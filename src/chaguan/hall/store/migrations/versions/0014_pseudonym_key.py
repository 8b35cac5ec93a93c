"""The key of an export's pseudonyms. It is made with the hall, so that every backup holds it."""

import secrets

from alembic import op
from sqlalchemy import text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    insert = text("INSERT INTO properties VALUES ('pseudonym_key', :key) ON CONFLICT DO NOTHING")
    op.execute(insert.bindparams(key=secrets.token_hex()))
