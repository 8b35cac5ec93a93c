"""Where somebody sat in a finished hand."""

from sqlalchemy import Connection, select

from chaguan.hall.store.schema import entries


def seat_in(connection: Connection, hand_id: str, user_id: str) -> int | None:
    query = select(entries.c.seat).where(entries.c.hand_id == hand_id, entries.c.user_id == user_id)
    seat: int | None = connection.scalar(query)
    return seat
