"""The caller's own phrases, and a table's clips.

A clip is far larger than a frame. It goes over HTTP, so that no move queues behind it on a socket.
"""

from base64 import b64decode

from fastapi import APIRouter, Response

from chaguan.hall.api.dependencies import Address, Caller, TheHall
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.common import names
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import SOUND_RATE, Key
from chaguan.hall.table.messages.internal import ClipAudio, FetchClip, ShareClip
from chaguan.hall.talk import queries
from chaguan.hall.talk.messages import NewClip, NewPhrase, OwnPhrase
from chaguan.hall.voices.routes import tell_tables

PHRASE_CHANGES = Limit("phrases", 300, 60)  # an address
CLIPS = Limit("clips", 120, 1)  # an address
CLIPS_OF_ONE = Limit("clips-of-one", 12, 1)  # a user
FETCHES_OF_ONE = Limit("clip-fetches", 120, 1)  # a user

router = APIRouter(prefix="/api", tags=["talk"])


@router.get("/me/phrases")
async def list_phrases(hall: TheHall, session: Caller) -> list[OwnPhrase]:
    own = await hall.database.read(queries.of_user, session.user.id)
    return [OwnPhrase(id=phrase_id, text=text) for phrase_id, text in own.items()]


@router.post("/me/phrases")
async def keep_phrase(
    new: NewPhrase, hall: TheHall, session: Caller, address: Address
) -> list[OwnPhrase]:
    """To say one at a table, `write` its text."""
    await hall.limits.spend(PHRASE_CHANGES, address)
    await hall.database.write(queries.add, session.user.id, names.line(new.text))
    return await list_phrases(hall, session)


@router.delete("/me/phrases/{id}")
async def delete_phrase(
    id: Key, hall: TheHall, session: Caller, address: Address
) -> list[OwnPhrase]:
    """Its recording goes with it."""
    await hall.limits.spend(PHRASE_CHANGES, address)
    if recordings := await hall.database.write(queries.remove, session.user.id, id):
        await tell_tables(hall, session, recordings)
    return await list_phrases(hall, session)


@router.post("/tables/{id}/clips", status_code=204)
async def share_clip(
    id: Key, clip: NewClip, clip_id: NewId, hall: TheHall, session: Caller, address: Address
) -> None:
    """Speak to the table at which the caller sits. Its listeners get a `spoke` frame."""
    await hall.limits.spend(CLIPS_OF_ONE, session.user.id)
    await hall.limits.spend(CLIPS, address)
    await hall.circles.require_access_to_table(id, session.user.id)  # a seat outlasts a removal
    seconds = len(b64decode(clip.audio)) / SOUND_RATE
    share = ShareClip(clip=clip_id, audio=clip.audio, seconds=seconds)
    await hall.table_commands.send(id, session.person, share)


@router.get("/tables/{id}/clips/{clip}", response_class=Response)
async def fetch_clip(id: Key, clip: Key, hall: TheHall, session: Caller) -> Response:
    """The sound as it was sent, for 30 s, to those who were told of it and are still there."""
    await hall.limits.spend(FETCHES_OF_ONE, session.user.id)
    reply = await hall.table_commands.send(id, session.person, FetchClip(clip=clip))
    assert isinstance(reply, ClipAudio)
    return Response(b64decode(reply.audio), media_type="audio/basic")
