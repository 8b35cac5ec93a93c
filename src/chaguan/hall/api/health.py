"""Whether the hall is up, for a proxy or a monitor to ask."""

from fastapi import APIRouter

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import TheHall
from chaguan.hall.common.errors import Refusal

router = APIRouter(tags=["lobby"])


@router.get("/healthz")
async def health(hall: TheHall) -> str:
    """200 once a game can start, and 503 while the hall cannot save or is closing."""
    if not hall.tables.is_open:
        raise ChaguanError(Refusal.UNAVAILABLE)
    await hall.database.check()
    return "ok"
