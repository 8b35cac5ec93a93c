"""A pad's hands get ids, and keep the terms that they were played at."""

import json
import re
import secrets
import unicodedata

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0003"
down_revision = "0002"

_COLUMNS = {"id": Text, "since": Integer, "terms": Text}
_BRACKET = re.compile(r"[()\[\]{}「」『』【】《》]")


def upgrade() -> None:
    for name, kind in _COLUMNS.items():
        op.add_column("pad_hands", Column(name, kind))
    connection = op.get_bind()
    pads = connection.execute(text("SELECT id, version, terms FROM pads")).all()
    for pad, version, stored in pads:
        terms = json.loads(stored) | {"seating": [0, 1, 2, 3]}
        connection.execute(
            text("UPDATE pads SET terms = :terms WHERE id = :pad"),
            {"pad": pad, "terms": json.dumps(terms)},
        )
        played_at = json.dumps({name: terms[name] for name in ("stake", "rules", "seating")})
        connection.execute(
            text(
                "UPDATE pad_hands SET id = :prefix || CAST(number AS TEXT), since = :since,"
                " terms = :terms WHERE pad_id = :pad"
            ),
            {"pad": pad, "prefix": secrets.token_hex(10), "since": version, "terms": played_at},
        )
    with op.batch_alter_table("pad_hands") as table:
        for name in _COLUMNS:
            table.alter_column(name, nullable=False)
    _drop_brackets()


def _drop_brackets() -> None:
    """In a stored hand they only separated tiles. From now on they can mark a meld."""
    connection = op.get_bind()
    rows = connection.execute(text("SELECT pad_id, number, facts FROM pad_hands")).all()
    for pad, number, stored in rows:
        facts = json.loads(stored)
        for seat in facts.get("seats", ()):
            narrowed = unicodedata.normalize("NFKC", seat.get("hand") or "")
            if _BRACKET.search(narrowed):
                seat["hand"] = _BRACKET.sub(",", narrowed)
        if facts != json.loads(stored):
            connection.execute(
                text(
                    "UPDATE pad_hands SET facts = :facts WHERE pad_id = :pad AND number = :number"
                ),
                {"pad": pad, "number": number, "facts": json.dumps(facts)},
            )
