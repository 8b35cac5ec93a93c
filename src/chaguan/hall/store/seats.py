"""Where somebody sat in a finished hand."""

from sqlalchemy import Connection, select

from chaguan.hall.store.schema import entries


def seat_in(connection: Connection, hand_id: str, user_id: str) -> int | None:
    # With the user in the query, SQLite would walk through every hand that the user has played.
    query = select(entries.c.seat, entries.c.user_id).where(entries.c.hand_id == hand_id)
    return next((seat for seat, user in connection.execute(query) if user == user_id), None)
