"""Choosing a portrait, uploading a photo, and fetching anyone's."""

from asyncio import wrap_future
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, Response

from chaguan.hall.api.dependencies import Address, Caller, TheHall
from chaguan.hall.common.keys import key_from
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.faces import photos, queries
from chaguan.hall.faces.messages import OwnFace, PhotoUpload, PortraitChoice
from chaguan.hall.table.messages.internal import Recheck

CHANGES = Limit("faces", 200, 10)  # an address
CHANGES_OF_ONE = Limit("faces-of-one", 30, 10)  # a user

# One picture at a time bounds the memory, and leaves the other cores to the tables.
_DECODER = ThreadPoolExecutor(1, "photos")

router = APIRouter(prefix="/api", tags=["faces"])


@router.put("/me/portrait")
async def choose_portrait(
    choice: PortraitChoice, hall: TheHall, session: Caller, address: Address
) -> OwnFace:
    """This deletes the caller's photo."""
    await _count_change(hall, session, address)
    return await _change(hall, session, choice.portrait, None)


@router.put("/me/photo")
async def upload_photo(
    upload: PhotoUpload, hall: TheHall, session: Caller, address: Address
) -> OwnFace:
    """Its middle square is kept, upright and with no metadata."""
    await _count_change(hall, session, address)
    jpeg = await wrap_future(_DECODER.submit(photos.encoded_again, b64decode(upload.photo)))
    return await _change(hall, session, key_from(session.token.encode() + jpeg), jpeg)


@router.get("/photos/{key}", response_class=Response)
async def photo(key: Key, hall: TheHall, _session: Caller) -> Response:
    """A JPEG. Its key is known only to those who have been shown its owner."""
    jpeg = await hall.database.read(queries.photo, key)
    return Response(jpeg, 200, {"Cache-Control": "private, max-age=86400"}, "image/jpeg")


async def _count_change(hall: TheHall, session: Caller, address: str) -> None:
    await hall.limits.spend(CHANGES_OF_ONE, session.user.id)
    await hall.limits.spend(CHANGES, address)


async def _change(hall: TheHall, session: Caller, face: str | None, jpeg: bytes | None) -> OwnFace:
    await hall.database.write(queries.change, session.user.id, face, jpeg)
    person = session.person.model_copy(update={"face": face})
    await hall.table_commands.send_to_own_tables(person, Recheck())
    return OwnFace(face=face)
