"""How the hall sees a request, for ``chaguan doctor``. It needs no session, and stores nothing."""

from fastapi import APIRouter, Request, WebSocket
from pydantic import Field

from chaguan.hall.api.dependencies import SharedOrigin, TheHall
from chaguan.hall.common.messages import Outbound

router = APIRouter(prefix="/api/connection", tags=["lobby"])


class Connection(Outbound):
    address: str = Field(description="Where the hall takes the caller to be.")
    scheme: str = Field(description="What the hall takes the caller to speak: http or https.")
    forwarded: bool = Field(description="Whether `X-Forwarded-For` or `X-Real-IP` came.")
    believed: bool = Field(description="Whether the address is taken from that header.")
    public_url: str | None = Field(description="The setting of that name.")
    invitations: str | None = Field(description="How they start; null if there can be none.")


@router.get("")
async def describe_connection(request: Request, hall: TheHall, origin: SharedOrigin) -> Connection:
    """What arrived, after any proxy."""
    address, port = request.scope["client"]
    return Connection(
        address=address,
        scheme=request.scope["scheme"],
        forwarded="x-forwarded-for" in request.headers or "x-real-ip" in request.headers,
        believed=port == 0,  # no header tells the visitor's port
        public_url=hall.settings.public_base,
        invitations=origin,
    )


@router.websocket("/socket")
async def greet(socket: WebSocket) -> None:
    await socket.accept()
    await socket.send_text("ok")
    await socket.close()
