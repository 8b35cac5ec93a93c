"""Where “this is me” is asked, and how it stands. `table/logic/comebacks.py` counts the votes."""

from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles import standing
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.errors import Refusal
from chaguan.hall.recovery.messages import ComebackRequest, ComebackStatus
from chaguan.hall.table import queries as tables


def tables_to_ask(connection: Connection, request: ComebackRequest, user_id: str) -> list[str]:
    circle_id: str | None
    match request:
        case ComebackRequest(table=str(table_id), circle_link=None, circle=None):
            circle_id = tables.circle_of(connection, table_id)
        case ComebackRequest(table=None, circle_link=str(key), circle=None):
            circle_id = circles.by_link(connection, key).id
        case ComebackRequest(table=None, circle_link=None, circle=str(circle_id)):
            circles.membership(connection, circle_id, user_id, (*MEMBERS, "pending"))
        case _:
            raise ChaguanError(
                Refusal.BAD_REQUEST, detail="give one of table, circle_link and circle"
            )
    if circle_id and circles.role_of(connection, circle_id, user_id) == "removed":
        raise ChaguanError(CircleRefusal.REMOVED)
    if request.table:
        return [request.table]
    assert circle_id
    return [each.id for each in standing.of_circle(connection, circle_id)]


def status(connection: Connection, request: ComebackRequest, user_id: str) -> ComebackStatus:
    states = tables.states(connection, tables_to_ask(connection, request, user_id))
    for state in states:
        if any(person.id == user_id for person, _ in state.staying()):
            return ComebackStatus(state="confirmed", table=state.id)
    waiting = any(each.comeback and each.comeback.person.id == user_id for each in states)
    return ComebackStatus(state="waiting" if waiting else "declined", table=None)
