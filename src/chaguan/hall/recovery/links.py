"""Making and spending one-use links of every kind. Only a hash of each token is kept."""

import time

from sqlalchemy import Connection, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as accounts
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.keys import hash_of, new_token
from chaguan.hall.recovery.errors import RecoveryRefusal
from chaguan.hall.recovery.models import MINUTES, Grant
from chaguan.hall.store.schema import links

_GRANT = links.c.kind, links.c.user_id, links.c.circle_id, links.c.made_by


def make(connection: Connection, grant: Grant) -> str:
    """The path of a new link, which replaces the last of its kind for that person.

    The token is a fragment, so it reaches no proxy's log, and no chat app's preview.
    """
    token, now = new_token(), time.time()
    connection.execute(delete(links).where(links.c.expires_at <= now))
    row = {column.name: getattr(grant, column.name) for column in _GRANT}
    if grant.user_id:
        same = (links.c[name] == row[name] for name in ("kind", "user_id", "circle_id"))
        connection.execute(delete(links).where(*same))
    expires_at = now + 60 * MINUTES[grant.kind]
    connection.execute(
        insert(links).values(token_hash=hash_of(token), expires_at=expires_at, **row)
    )
    return f"/link#{token}"


def unused(connection: Connection, token: str) -> Grant:
    grant = _find(connection, token, None)
    if grant is None or not _is_wanted(connection, grant):
        raise ChaguanError(RecoveryRefusal.DEAD_LINK)
    return grant


def spend(connection: Connection, token: str, request_id: str) -> Grant:
    """Of two who try at once, one fails. A refusal later in the transaction leaves it unused."""
    grant = unused(connection, token)
    link = update(links).where(links.c.token_hash == hash_of(token), links.c.used_by.is_(None))
    if not connection.execute(link.values(used_by=request_id)).rowcount:
        raise ChaguanError(RecoveryRefusal.DEAD_LINK)
    return grant


def spent_by(connection: Connection, token: str, request_id: str) -> Grant | None:
    """What this very request has been granted before, in a reply that was lost."""
    return _find(connection, token, request_id)


def _find(connection: Connection, token: str, used_by: str | None) -> Grant | None:
    alive = links.c.expires_at > time.time(), links.c.used_by == used_by
    query = select(*_GRANT).where(links.c.token_hash == hash_of(token), *alive)
    row = connection.execute(query).first()
    if row is None or (row.made_by and not accounts.by_session(connection, [row.made_by])):
        return None
    return Grant(*row)


def _is_wanted(connection: Connection, grant: Grant) -> bool:
    """A link lasts only while its maker could make it again, for somebody who is still in."""
    if not (grant.made_by and grant.user_id):
        return True
    maker = accounts.by_session(connection, [grant.made_by]).get(grant.made_by)
    user = accounts.by_id(connection, grant.user_id)
    if not (maker and user and maker.access == user.access == "inside"):
        return False
    if grant.circle_id:
        makers, users = (
            circles.role_of(connection, grant.circle_id, each.id) for each in (maker, user)
        )
        return makers == "owner" and users in MEMBERS
    return maker.host or maker.id == user.id
