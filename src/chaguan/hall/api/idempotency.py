"""A request that makes something can be sent again, to any node, without making a second."""

from typing import Annotated

from fastapi import Depends, Header, Request

from chaguan.hall.api.dependencies import CallerIfAny
from chaguan.hall.common.keys import key_from, new_key

_IdempotencyKey = Annotated[
    str | None,
    Header(
        min_length=32,
        max_length=64,
        description="Random, such as a UUID. The same request with the same key has one effect.",
    ),
]


async def _new_id(
    request: Request, session: CallerIfAny, idempotency_key: _IdempotencyKey = None
) -> str:
    """The id follows from the request, so a repeat finds what the first made."""
    if idempotency_key is None:
        return new_key()
    caller = session.user.id if session else ""
    return key_from(f"{idempotency_key}\n{caller}\n".encode() + await request.body())


NewId = Annotated[str, Depends(_new_id)]
