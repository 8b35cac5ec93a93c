"""Score pads. They need no session: a pad's key lets its holder edit, and its follow key read."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.concurrency import run_in_threadpool

from chaguan.errors import ChaguanError, Fault
from chaguan.hall import names
from chaguan.hall.addresses import qr_of
from chaguan.hall.limits import Limit
from chaguan.hall.pad.account import add_up, start_match
from chaguan.hall.pad.export import to_csv
from chaguan.hall.protocol.common import Key
from chaguan.hall.protocol.pads import (
    MAX_COUNTER,
    Pad,
    PadHandChange,
    PadLink,
    PadTerms,
    PadTermsChange,
)
from chaguan.hall.routes.context import Address, SharedOrigin, TheHall
from chaguan.hall.routes.documents import DocumentRoute
from chaguan.hall.routes.retries import NewId
from chaguan.hall.store import pads

NEW_PADS = Limit("pads", 100, 60)  # an address
PAD_CHANGES = Limit("pad-changes", 2000, 60)  # an address

router = APIRouter(prefix="/api/pads", tags=["pads"], route_class=DocumentRoute)

HandNumber = Annotated[int, Path(ge=1, le=MAX_COUNTER)]


async def _count_change(hall: TheHall, address: Address) -> None:
    await hall.limits.spend(PAD_CHANGES, address)


_COUNTED = [Depends(_count_change)]


@router.post("")
async def start_pad(terms: PadTerms, hall: TheHall, address: Address, key: NewId) -> Pad:
    await hall.limits.spend(NEW_PADS, address)
    await hall.database.write(pads.create, key, _checked(terms))
    return await _read(hall, key)


@router.get("/{key}", response_model=Pad, responses={204: {"description": "It has not changed."}})
async def read_pad(key: Key, hall: TheHall, known: int | None = None) -> Pad | Response:
    """To follow a pad, keep asking with the version that you have as ``known``."""
    if known is not None and (await hall.database.read(pads.find, key)).version == known:
        return Response(status_code=204)
    return await _read(hall, key)


@router.put("/{key}/terms", dependencies=_COUNTED)
async def change_terms(key: Key, change: PadTermsChange, hall: TheHall) -> Pad:
    """A new stake applies to every hand."""
    checked = PadTermsChange(terms=_checked(change.terms), revision=change.revision)
    await hall.database.write(pads.save_terms, key, checked)
    return await _read(hall, key)


@router.put("/{key}/hands/{number}", dependencies=_COUNTED)
async def save_hand(key: Key, number: HandNumber, change: PadHandChange, hall: TheHall) -> Pad:
    """Add the next hand, correct one, or put back one that was undone. A repeat is harmless."""
    head = await hall.database.read(pads.find, key)
    terms = PadTerms.model_validate_json(head.terms)
    if change.facts.game != terms.game:
        raise ChaguanError(Fault.WRONG_GAME, expected=terms.game, name=change.facts.game)
    result = await run_in_threadpool(change.facts.result, terms.rules)
    await hall.database.write(pads.save_hand, key, number, change, result, head.revision)
    return await _read(hall, key)


@router.delete("/{key}/hands/{number}", dependencies=_COUNTED)
async def undo_hand(
    key: Key, number: HandNumber, revision: Annotated[int, Query(ge=0)], hall: TheHall
) -> Pad:
    await hall.database.write(pads.undo_hand, key, number, revision)
    return await _read(hall, key)


@router.get("/{key}/link")
async def follow_link(key: Key, hall: TheHall, origin: SharedOrigin) -> PadLink:
    head = await hall.database.read(pads.find, key)
    url = origin and f"{origin}/pad/{head.follow_key}"
    return PadLink(url=url, qr=url and qr_of(url))


@router.get("/{key}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_pad(key: Key, hall: TheHall) -> Response:
    pad = await _read(hall, key)
    saving = {"Content-Disposition": f'attachment; filename="chaguan-{pad.terms.game}.csv"'}
    return Response(to_csv(pad), headers=saving, media_type="text/csv")


async def _read(hall: TheHall, key: str) -> Pad:
    return await run_in_threadpool(add_up, await hall.database.read(pads.load, key), key)


def _checked(terms: PadTerms) -> PadTerms:
    """With every rule spelled out, so that a later change of defaults cannot alter a pad."""
    rules = start_match(terms).rules.settings()
    return terms.model_copy(
        update={"names": list(map(names.nickname, terms.names)), "rules": rules}
    )
