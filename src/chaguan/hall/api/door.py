"""The door. Every route and socket is shut to the uninvited, unless it is listed here."""

from fastapi import WebSocket, WebSocketException
from starlette.requests import HTTPConnection

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import routes as accounts
from chaguan.hall.api import connection, health
from chaguan.hall.api.dependencies import hall_of, session_if_any
from chaguan.hall.circles import routes as circles
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import is_key
from chaguan.hall.common.messages import Problem
from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.contests import routes as contests
from chaguan.hall.door import queries
from chaguan.hall.door import routes as door
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.hall import Hall
from chaguan.hall.lobby import routes as lobby
from chaguan.hall.matchmaking import routes as matchmaking
from chaguan.hall.pads import routes as pads
from chaguan.hall.points import routes as points
from chaguan.hall.recovery import routes as recovery
from chaguan.hall.scorer import routes as scorer
from chaguan.hall.study import routes as study
from chaguan.hall.table import routes as table
from chaguan.hall.table.messages.frames import Closed, Refused

PUBLIC = frozenset(
    {
        # For monitors, and for `chaguan doctor`.
        health.health,
        connection.describe_connection,
        connection.greet,
        # The caller's own session.
        accounts.arrive,
        accounts.me,
        accounts.sign_in,
        accounts.sign_out,
        accounts.delete_account,
        # The rules and the scorer, which store nothing.
        lobby.games,
        scorer.score_wenling,
        scorer.analyse_wenling,
        scorer.read_tiles,
        scorer.read_hand,
        scorer.explain_indicators,
        scorer.list_items,
        scorer.list_factors,
        scorer.list_endings,
        scorer.score_doudizhu,
        scorer.find_origin,
        # What was shared by a link that nobody can guess.
        points.hand_record,
        study.replay_hand,
        study.review_hand,
        study.explain_hand,
        pads.read_pad,
        pads.delete_pad,
        pads.edit_terms,
        pads.change_terms,
        pads.enter_hand,
        pads.save_hand,
        pads.undo_hand,
        pads.follow_link,
        pads.export_pad,
        contests.read_contest,
        contests.share_contest,
        contests.round_hands,
        contests.export_contest,
        contests.contest_socket,
        # A one-use link, which knows whom it is for.
        recovery.preview_link,
        recovery.use_link,
    }
)

ENTRANCES = frozenset(
    {
        door.come_in,
        matchmaking.find_room,
        circles.preview_circle,
        circles.join_circle,
        contests.preview_contest,
        contests.enter_contest,
        accounts.rename,
        recovery.come_back,
        recovery.comeback_status,
    }
)
"""For using an invitation, and so open to all but the banned."""

FOR_APPLICANTS = frozenset({circles.own_circles, circles.leave_circle, circles.circle_socket})
"""For waiting until a circle approves. The removed, who may be members, must not pass."""


async def guard_door(caller: HTTPConnection) -> None:
    """The application depends on this, so it runs before anything else of a route's."""
    try:
        await _require_access(caller, await hall_of(caller))
    except ChaguanError as error:
        if isinstance(caller, WebSocket):
            raise WebSocketException(await _explain(caller, error)) from None
        raise


async def _require_access(caller: HTTPConnection, hall: Hall) -> None:
    endpoint = caller.scope["endpoint"]
    if endpoint in PUBLIC:
        return
    session = await session_if_any(caller)
    access = session.user.access if session else "outside"
    if access == "banned":
        raise ChaguanError(DoorRefusal.BANNED)
    if access == "inside" or hall.settings.door == "open" or endpoint in ENTRANCES:
        return
    if access == "removed":  # even at a room's socket, which their page opens again by itself
        raise ChaguanError(DoorRefusal.REMOVED)
    if endpoint in FOR_APPLICANTS:
        return
    if not (session and await _opens_a_room(caller, hall)):
        raise ChaguanError(DoorRefusal.NOT_INVITED)
    await hall.database.write(queries.admit, session.user.id)


async def _opens_a_room(caller: HTTPConnection, hall: Hall) -> bool:
    """A program that is given a room's link goes straight to its socket."""
    if caller.scope["endpoint"] is not table.table_socket:
        return False
    table_id = caller.path_params["id"]
    return is_key(table_id) and await hall.database.read(queries.is_invitation, table_id)


async def _explain(socket: WebSocket, error: ChaguanError) -> int:
    """A page cannot read why a handshake failed, but it can read this close code."""
    await socket.accept()
    problem, may_pass = Problem.of(error), error.reason is Refusal.STORAGE
    endpoint = socket.scope["endpoint"]
    if endpoint is table.table_socket or (endpoint is circles.circle_socket and not may_pass):
        frame = Refused(id=None, problem=problem) if may_pass else Closed(problem=problem)
        await socket.send_text(frame.model_dump_json())
    return RECONNECT if may_pass else FINAL
