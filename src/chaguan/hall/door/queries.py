"""Letting people in, and keeping them out."""

from sqlalchemy import Connection, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.door.models import Access
from chaguan.hall.store.schema import tables, users

_EXISTS = users.c.nickname != ""


def admit(connection: Connection, user_id: str) -> None:
    """For the holder of an invitation. It undoes no ban."""
    waiting = users.c.id == user_id, _EXISTS, users.c.access.in_(("outside", "removed"))
    connection.execute(update(users).where(*waiting).values(access="inside"))


def is_invitation(connection: Connection, table_id: str) -> bool:
    """A room's link is one. A circle's table has no code: it is for those in the circle."""
    return connection.scalar(select(tables.c.code).where(tables.c.id == table_id)) is not None


def make_host(connection: Connection, user_id: str) -> None:
    user = update(users).where(users.c.id == user_id, _EXISTS)
    connection.execute(user.values(access="inside", host=True))


def set_access(connection: Connection, user_id: str, access: Access) -> None:
    """A host who is put out is a host no longer."""
    change = {"access": access} if access == "inside" else {"access": access, "host": False}
    user = update(users).where(users.c.id == user_id, _EXISTS)
    if not connection.execute(user.values(change)).rowcount:
        raise ChaguanError(DoorRefusal.NO_SUCH_PERSON)


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    guest = connection.execute(select(users).where(users.c.id == guest_id)).one()
    if guest.host:
        make_host(connection, account_id)
    elif guest.access == "inside":
        admit(connection, account_id)
