"""A member's place in one circle, which passes to the user that they have come back as.

Nobody is signed in as the member, so nothing that they have elsewhere is opened.
"""

from sqlalchemy import Connection, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as accounts
from chaguan.hall.circles import members, queries
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MANAGERS
from chaguan.hall.door import queries as door
from chaguan.hall.faces import queries as faces
from chaguan.hall.points import ledger
from chaguan.hall.recovery.errors import RecoveryRefusal
from chaguan.hall.store.schema import entries
from chaguan.hall.table import queries as tables


def pass_by_link(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    queries.lock(connection, circle_id)
    queries.membership(connection, circle_id, old_id)
    if queries.role_of(connection, circle_id, new_id) == "removed":
        raise ChaguanError(CircleRefusal.REMOVED)
    if _is_someone_else(connection, circle_id, old_id, new_id):
        raise ChaguanError(RecoveryRefusal.SOMEONE_ELSE)
    _welcome_back(connection, old_id, new_id)
    _pass_place(connection, circle_id, old_id, new_id)


def follow_seat(connection: Connection, table_id: str, old_id: str, new_id: str) -> None:
    """In the commit in which a table gives a seat back. It cannot give a manager's place away."""
    _welcome_back(connection, old_id, new_id)
    if (circle_id := tables.circle_of(connection, table_id)) is None:
        return
    queries.lock(connection, circle_id)
    if queries.role_of(connection, circle_id, new_id) == "removed":
        return
    is_member = queries.role_of(connection, circle_id, old_id) == "member"
    if is_member and not _is_someone_else(connection, circle_id, old_id, new_id):
        _pass_place(connection, circle_id, old_id, new_id)
    else:
        members.let_in(connection, circle_id, new_id)


def _is_someone_else(connection: Connection, circle_id: str, old_id: str, new_id: str) -> bool:
    """A link that reaches the wrong phone must not make two members one."""
    other = entries.alias()
    together = select(entries.c.seat).join(other, other.c.hand_id == entries.c.hand_id)
    both = together.where(entries.c.user_id == new_id, other.c.user_id == old_id).exists()
    is_manager = queries.role_of(connection, circle_id, new_id) in MANAGERS
    return is_manager or bool(connection.scalar(select(both)))


def _welcome_back(connection: Connection, old_id: str, new_id: str) -> None:
    """Under the name and face that the others know."""
    door.admit(connection, new_id)
    if (old := accounts.by_id(connection, old_id)) and accounts.by_id(connection, new_id):
        accounts.rename(connection, new_id, old.nickname)
        faces.copy(connection, old_id, new_id)


def _pass_place(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    members.pass_place(connection, circle_id, old_id, new_id)
    ledger.transfer_in_circle(connection, old_id, new_id, circle_id)
