"""Coming in by a room's link."""

from fastapi import APIRouter

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import Caller, TheHall
from chaguan.hall.door import queries
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.door.messages import Entry

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/door", status_code=204)
async def come_in(entry: Entry, hall: TheHall, session: Caller) -> None:
    """A room's code (/api/tables/find) and a circle's link let the caller in too."""
    if not await hall.database.read(queries.is_invitation, entry.table):
        raise ChaguanError(DoorRefusal.NOT_INVITED)
    await hall.database.write(queries.admit, session.user.id)
