"""Count only the Wenling hands that were won. Any that gained points used to count."""

import json
from collections import Counter
from collections.abc import Sequence

from alembic import op
from sqlalchemy import text

revision = "0006"
down_revision = "0005"

_GAINS = text(
    "SELECT user_id, seat, record FROM entries JOIN hands ON hands.id = hand_id"
    " WHERE game = 'wenling' AND user_id IS NOT NULL AND points > 0"
).execution_options(yield_per=1000)
_CORRECT = text("UPDATE standings SET wins = wins - :lost WHERE user_id = :id AND game = 'wenling'")


def upgrade() -> None:
    connection = op.get_bind()
    lost: Counter[str] = Counter()
    for user_id, seat, stored in connection.execute(_GAINS):
        if seat != winner(json.loads(stored)["actions"]):
            lost[user_id] += 1
    if lost:
        connection.execute(_CORRECT, [{"id": user, "lost": count} for user, count in lost.items()])


def winner(actions: Sequence[tuple[int, str]]) -> int:
    """Of a hand that was not drawn. Its record does not say, and the engine may since differ."""
    claimers = [seat for seat, action in actions if action == "win"]
    giver, discarded = claimers[0], ""
    for seat, action in actions:
        verb, _, tile = action.partition(" ")
        if verb == "discard":
            giver, discarded = seat, tile
        elif verb == "kong" and tile != discarded:  # declared, and so open to robbing
            giver = seat
    return min(claimers, key=lambda seat: (seat - giver) % 4)
