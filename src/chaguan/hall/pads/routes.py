"""Score pads. They need no session: a pad's key lets its holder edit, and its follow key read."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import Address, SharedOrigin, TheHall
from chaguan.hall.api.documents import DocumentRoute
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.common.spreadsheets import CSV_ROUTE, download
from chaguan.hall.pads import attachment, contest, hands, queries, terms
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.pads.export import to_csv
from chaguan.hall.pads.messages import (
    MAX_COUNTER,
    Pad,
    PadEntry,
    PadHandChange,
    PadLink,
    PadTerms,
    PadTermsChange,
    PadTermsEdit,
)
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.pads.views import describe

NEW_PADS = Limit("pads", 100, 60)  # an address
PAD_CHANGES = Limit("pad-changes", 2000, 60)  # an address
PAD_REWRITES = Limit("pad-rewrites", 100, 60)  # an address; each may write every hand of a pad

router = APIRouter(prefix="/api/pads", tags=["pads"], route_class=DocumentRoute)

HandNumber = Annotated[int, Path(ge=1, le=MAX_COUNTER)]
Kept = Annotated[Key | None, Query(description="The `digest` of the hands that you have.")]


async def _count_change(hall: TheHall, address: Address) -> None:
    await hall.limits.spend(PAD_CHANGES, address)


_COUNTED = [Depends(_count_change)]


@router.post("")
async def start_pad(first: PadTerms, hall: TheHall, address: Address, key: NewId) -> Pad:
    await hall.limits.spend(NEW_PADS, address)
    with suppress(IntegrityError):  # another copy of this request has made it
        await hall.database.write(queries.create, key, terms.checked(first))
    return await _read(hall, key)


@router.get("/{key}", response_model=Pad, responses={204: {"description": "It has not changed."}})
async def read_pad(
    key: Key,
    hall: TheHall,
    known: int | None = None,
    changed_at: float | None = None,
    kept: Kept = None,
) -> Pad | Response:
    """To follow a pad, keep asking with the version that you have as ``known``.

    Its ``changed_at`` tells it from another of that number, made after a backup was restored.
    """
    if known is not None:
        head = await hall.database.read(queries.find, key)
        if known == head.version and changed_at in (None, head.changed_at):
            return Response(status_code=204)
    return await _read(hall, key, kept)


@router.delete("/{key}", status_code=204, dependencies=_COUNTED)
async def delete_pad(key: Key, hall: TheHall) -> None:
    """For everyone, and for good."""
    await hall.database.write(queries.delete, key)


@router.patch("/{key}/terms", dependencies=_COUNTED)
async def edit_terms(key: Key, edit: PadTermsEdit, hall: TheHall, address: Address) -> Pad:
    """Change only the terms given, from the next hand on unless ``all_hands`` names them."""
    if edit.all_hands:
        await hall.limits.spend(PAD_REWRITES, address)
    return await _change(hall, key, lambda pad: terms.edit(pad, edit))


@router.put("/{key}/terms", dependencies=_COUNTED)
async def change_terms(key: Key, change: PadTermsChange, hall: TheHall, address: Address) -> Pad:
    """Replace all the terms. A new stake applies to every hand, and the rest from the next."""
    await hall.limits.spend(PAD_REWRITES, address)
    return await _change(hall, key, lambda pad: terms.overwrite(pad, change))


@router.put("/{key}/entries/{id}", dependencies=_COUNTED)
async def enter_hand(key: Key, id: Key, entry: PadEntry, hall: TheHall, kept: Kept = None) -> Pad:
    """Add a hand under an id of your own, which makes a repeat harmless.

    It is refused if a hand has come to count since ``known``, as that may be the same one.
    """
    return await _change(hall, key, lambda pad: hands.enter(pad, id, entry), kept)


@router.put("/{key}/hands/{number}", dependencies=_COUNTED)
async def save_hand(key: Key, number: HandNumber, change: PadHandChange, hall: TheHall) -> Pad:
    """Correct a hand, put back one that was undone, or add the next. A repeat is harmless."""
    return await _change(hall, key, lambda pad: hands.save(pad, number, change))


@router.delete("/{key}/hands/{number}", dependencies=_COUNTED)
async def undo_hand(
    key: Key, number: HandNumber, revision: Annotated[int, Query(ge=0)], hall: TheHall
) -> Pad:
    return await _change(hall, key, lambda pad: hands.undo(pad, number, revision))


@router.get("/{key}/link")
async def follow_link(key: Key, hall: TheHall, origin: SharedOrigin) -> PadLink:
    head = await hall.database.read(queries.find, key)
    url = origin and f"{origin}/pad/{head.follow_key}"
    return PadLink(url=url, qr=url and qr_of(url))


@router.get("/{key}/csv", **CSV_ROUTE)
async def export_pad(key: Key, hall: TheHall) -> Response:
    pad = await hall.database.read(queries.load, key)
    return download(await run_in_threadpool(to_csv, pad), pad.terms.game)


async def _read(hall: TheHall, key: str, kept: str | None = None) -> Pad:
    return await run_in_threadpool(describe, await hall.database.read(queries.load, key), key, kept)


async def _change(
    hall: TheHall, key: str, change: Callable[[StoredPad], StoredPad], kept: str | None = None
) -> Pad:
    """Scoring holds no lock. If another editor writes meanwhile, the change is worked out anew."""
    while True:
        old = await hall.database.read(queries.load, key)
        if old.id != key:
            raise ChaguanError(PadRefusal.READ_ONLY)
        if (new := await run_in_threadpool(change, old)) != old:
            contest.require_allowed(old, new)
            new = replace(new, version=old.version + 1, changed_at=time.time())
            if not await hall.database.write(_save, old, new):
                continue
            if new.contest:
                hall.presence.notify(new.contest.id)
        return await run_in_threadpool(describe, new, key, kept)


def _save(connection: Connection, old: StoredPad, new: StoredPad) -> bool:
    if (saved := queries.save(connection, old, new)) and new.circle_id:
        attachment.follow(connection, old, new)
    return saved
