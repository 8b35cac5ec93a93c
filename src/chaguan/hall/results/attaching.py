"""Attaching a pad to a circle, with its names matched to members, and detaching it."""

from collections.abc import Sequence
from dataclasses import replace

from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.circles.models import MANAGERS, MEMBERS, Membership
from chaguan.hall.common.names import folded
from chaguan.hall.pads import attachment
from chaguan.hall.pads import queries as pads
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.results.errors import ResultsRefusal
from chaguan.hall.results.messages import PadCandidate, PadMatching
from chaguan.hall.store import schema
from chaguan.hall.store.database import Database


def matching(connection: Connection, member: Membership, key: str) -> PadMatching:
    """A name that two members share is left for the caller to match."""
    pad = _attachable(connection, member, key)
    matched = attachment.users_of(connection, pad.id)
    members = _candidates(connection, member.circle.id, pad.id)

    def who(place: int, name: str) -> str | None:
        if pad.circle_id:
            return matched.get(place)
        alike = [each for each, own in members.items() if folded(own) == folded(name)]
        return alike[0] if len(alike) == 1 else None

    return PadMatching(
        attached=bool(pad.circle_id),
        names=tuple(pad.terms.names),
        users=tuple(who(place, name) for place, name in enumerate(pad.terms.names)),
        members=tuple(PadCandidate(id=id, name=name) for id, name in members.items()),
    )


async def attach(
    database: Database, member: Membership, key: str, users: Sequence[str | None]
) -> None:
    matched = [user_id for user_id in users if user_id]
    if len(set(matched)) < len(matched):
        raise ChaguanError(ResultsRefusal.MEMBER_TWICE)
    while True:  # until no editor has written in between
        old = await database.read(_attachable, member, key)
        counted = await run_in_threadpool(attachment.with_counts, old)
        new = replace(counted, circle_id=member.circle.id, version=old.version + 1)
        if await database.write(_save, old, new, users):
            return


async def detach(database: Database, member: Membership, key: str) -> None:
    """For whoever may edit the pad, and for the circle's managers."""
    while (old := await database.read(pads.load, key)).circle_id == member.circle.id:
        if key != old.id:
            circles.require_role(member.role, MANAGERS)
        new = replace(old, circle_id=None, version=old.version + 1)
        await database.write(_save, old, new, ())


def _attachable(connection: Connection, member: Membership, key: str) -> StoredPad:
    pad = pads.load(connection, key)
    if pad.id != key:
        raise ChaguanError(PadRefusal.READ_ONLY)
    if pad.circle_id not in (None, member.circle.id):
        raise ChaguanError(ResultsRefusal.IN_ANOTHER_CIRCLE)
    return pad


def _candidates(connection: Connection, circle_id: str, pad_id: str) -> dict[str, str]:
    """The members' names by id, with any who were matched before they left."""
    people = circles.people(connection, circle_id)
    former = select(schema.users).join(schema.pad_players).filter_by(pad_id=pad_id)
    members = {each.id: each.name for each in people if each.role in MEMBERS}
    return members | {row.id: row.nickname for row in connection.execute(former)}


def _save(
    connection: Connection, old: StoredPad, new: StoredPad, users: Sequence[str | None]
) -> bool:
    if not pads.save(connection, old, new):
        return False
    if new.circle_id and not {*users} <= {None, *_candidates(connection, new.circle_id, new.id)}:
        raise ChaguanError(CircleRefusal.NO_SUCH_MEMBER)
    attachment.set_users(connection, new, users)
    attachment.recount(connection, new)
    return True
