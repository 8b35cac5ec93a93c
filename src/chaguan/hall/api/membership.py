"""What a route under /api/circles/{circle_id} asks for, to be only for some of that circle."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends

from chaguan.hall.api.dependencies import Caller, TheHall
from chaguan.hall.circles import queries
from chaguan.hall.circles.models import MANAGERS, MEMBERS, Membership, Role
from chaguan.hall.common.messages import Key


def _having(*roles: Role) -> Callable[..., Awaitable[Membership]]:
    async def membership(circle_id: Key, hall: TheHall, session: Caller) -> Membership:
        return await hall.database.look_up(queries.membership, circle_id, session.user.id, roles)

    return membership


AsMember = Annotated[Membership, Depends(_having(*MEMBERS))]
AsManager = Annotated[Membership, Depends(_having(*MANAGERS))]
AsOwner = Annotated[Membership, Depends(_having("owner"))]
