"""A member's place in one circle, which passes to the user that they have come back as.

Nobody is signed in as the member, so nothing that they have elsewhere is opened.
"""

from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import members, queries
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MANAGERS
from chaguan.hall.door import queries as door
from chaguan.hall.recovery.errors import RecoveryRefusal


def pass_on(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    """A link that reaches the wrong phone must not make two members one."""
    queries.lock(connection, circle_id)
    queries.membership(connection, circle_id, old_id)
    role = queries.role_of(connection, circle_id, new_id)
    if role == "removed":
        raise ChaguanError(CircleRefusal.REMOVED)
    if role in MANAGERS:
        raise ChaguanError(RecoveryRefusal.SOMEONE_ELSE)
    members.pass_place(connection, circle_id, old_id, new_id)
    door.admit(connection, new_id)
