"""Recording one's own calls and phrases, and fetching anyone's."""

from base64 import b64decode
from typing import get_args

from fastapi import APIRouter, Response

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import Address, Caller, TheHall
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import SOUND_RATE, Key
from chaguan.hall.table.messages.internal import Recheck
from chaguan.hall.voices import queries
from chaguan.hall.voices.errors import VoiceRefusal
from chaguan.hall.voices.messages import (
    MAX_CALL_SECONDS,
    MAX_PHRASE_SECONDS,
    Cue,
    NewRecording,
    Recordings,
)
from chaguan.hall.voices.models import Call, Recorded

CHANGES = Limit("voices", 300, 10)  # an address
CHANGES_OF_ONE = Limit("voices-of-one", 100, 10)  # a user

_CACHED = {"Cache-Control": "private, max-age=86400"}

router = APIRouter(prefix="/api", tags=["voices"])


@router.get("/me/voice")
async def list_own_recordings(hall: TheHall, session: Caller) -> Recordings:
    return Recordings.from_stored(await hall.database.read(queries.of_user, session.user.id))


@router.put("/me/voice/{cue}")
async def record(
    cue: Cue, new: NewRecording, hall: TheHall, session: Caller, address: Address
) -> Recordings:
    """It replaces any earlier recording of the same thing."""
    await _count_change(hall, session, address)
    audio = b64decode(new.audio)
    seconds = MAX_CALL_SECONDS if cue in get_args(Call) else MAX_PHRASE_SECONDS
    if len(audio) > seconds * SOUND_RATE:
        raise ChaguanError(VoiceRefusal.TOO_LONG, seconds=seconds)
    own = await hall.database.write(queries.record, session.user.id, cue, audio)
    await tell_tables(hall, session, own)
    return Recordings.from_stored(own)


@router.delete("/me/voice/{cue}")
async def delete_recording(
    cue: Cue, hall: TheHall, session: Caller, address: Address
) -> Recordings:
    await _count_change(hall, session, address)
    own = await hall.database.write(queries.remove, session.user.id, cue)
    await tell_tables(hall, session, own)
    return Recordings.from_stored(own)


@router.get("/voices/{key}")
async def list_recordings(key: Key, hall: TheHall, _session: Caller) -> Recordings:
    """The key is known only to those who have been shown its owner at a table."""
    return Recordings.from_stored(await hall.database.read(queries.by_key, key))


@router.get("/voices/{key}/{cue}", response_class=Response)
async def fetch_recording(key: Key, cue: Cue, hall: TheHall, _session: Caller) -> Response:
    """The sound as it was sent."""
    audio = await hall.database.read(queries.audio, key, cue)
    return Response(audio, 200, _CACHED, "audio/basic")


async def tell_tables(hall: TheHall, session: Caller, own: Recorded) -> None:
    person = session.person.model_copy(update={"voice": own.voice})
    await hall.table_commands.send_to_own_tables(person, Recheck())


async def _count_change(hall: TheHall, session: Caller, address: str) -> None:
    await hall.limits.spend(CHANGES_OF_ONE, session.user.id)
    await hall.limits.spend(CHANGES, address)
