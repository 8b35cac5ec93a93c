"""A member's place in one circle, which passes to the user that they have come back as.

Nobody is signed in as the member, so nothing that they have elsewhere is opened.
"""

from sqlalchemy import Connection, intersect, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as accounts
from chaguan.hall.circles import members, queries, standing
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MANAGERS
from chaguan.hall.door import queries as door
from chaguan.hall.faces import queries as faces
from chaguan.hall.points import ledger
from chaguan.hall.recovery.errors import RecoveryRefusal
from chaguan.hall.store.schema import circle_totals, entries, pad_players
from chaguan.hall.table import queries as tables
from chaguan.hall.table.rows import ReturnedSeat
from chaguan.hall.voices import queries as voices


def pass_by_link(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    """A link that reaches the wrong phone must not make two members one."""
    queries.lock(connection, circle_id)
    queries.membership(connection, circle_id, old_id)
    if (role := queries.role_of(connection, circle_id, new_id)) == "removed":
        raise ChaguanError(CircleRefusal.REMOVED)
    if role in MANAGERS or _have_played_together(connection, old_id, new_id):
        raise ChaguanError(RecoveryRefusal.SOMEONE_ELSE)
    door.admit(connection, new_id)
    _take_name_and_face(connection, old_id, new_id)
    _pass_place(connection, circle_id, old_id, new_id)


def follow_seat(connection: Connection, table_id: str, seat: ReturnedSeat) -> None:
    """In the commit in which a table gives a seat back.

    Results that have been merged cannot be parted. So in any doubt only the seat passes, and the
    owner's link can bring the rest.
    """
    old_id, new_id = seat.old_id, seat.new_id
    if circle_id := tables.circle_of(connection, table_id):
        queries.lock(connection, circle_id)
    new = accounts.by_id(connection, new_id)
    role = queries.role_of(connection, circle_id, new_id) if circle_id else None
    if new is None or new.access == "banned" or role == "removed":
        return  # since they asked
    door.admit(connection, new_id)
    is_known = role in MANAGERS or _have_played_together(connection, old_id, new_id)
    if circle_id:
        is_known = is_known or _plays_in(connection, circle_id, new_id, table_id)
        members.let_in(connection, circle_id, new_id)
    if is_known:
        return
    _take_name_and_face(connection, old_id, new_id)
    if circle_id and seat.votes > 1 and queries.role_of(connection, circle_id, old_id) == "member":
        _pass_place(connection, circle_id, old_id, new_id)


def _have_played_together(connection: Connection, old_id: str, new_id: str) -> bool:
    """In a finished hand, on a pad, or now. Then they are two people."""
    for game in entries.c.hand_id, pad_players.c.pad_id:
        user = game.table.c.user_id
        both = intersect(select(game).where(user == old_id), select(game).where(user == new_id))
        if connection.scalar(both.limit(1)):
            return True
    return any(
        state.under_way and {old_id, new_id} <= {person.id for person, _ in state.people()}
        for state in tables.states(connection, tables.naming(connection, new_id))
    )


def _plays_in(connection: Connection, circle_id: str, user_id: str, but_for_table: str) -> bool:
    """One question goes to all of a circle's tables, and two may each answer with a seat."""
    results = select(circle_totals).filter_by(player=user_id, circle_id=circle_id)
    return bool(connection.scalar(select(results.exists()))) or any(
        table.under_way and table.id != but_for_table and user_id in users
        for table, users in standing.with_users(connection, circle_id)
    )


def _take_name_and_face(connection: Connection, old_id: str, new_id: str) -> None:
    """And the voice. An account keeps its name, and anyone a face or a voice of their own."""
    old, new = accounts.by_id(connection, old_id), accounts.by_id(connection, new_id)
    if old and new and not new.username:
        accounts.rename(connection, new_id, old.nickname)
    if new and not new.face:
        faces.copy(connection, old_id, new_id)
    if new and not new.voice:
        voices.copy(connection, old_id, new_id)


def _pass_place(connection: Connection, circle_id: str, old_id: str, new_id: str) -> None:
    members.pass_place(connection, circle_id, old_id, new_id)
    ledger.transfer_in_circle(connection, old_id, new_id, circle_id)
