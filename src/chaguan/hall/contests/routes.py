"""A contest's routes. Whoever has its id may follow it, and whoever has its link may enter."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response, WebSocket
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.api.dependencies import (
    Address,
    Caller,
    CallerIfAny,
    SharedOrigin,
    TheHall,
    session_if_any,
)
from chaguan.hall.api.idempotency import NewId
from chaguan.hall.api.outbox import Outbox, serve
from chaguan.hall.circles.messages import LinkChange
from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.common.sockets import RECONNECT
from chaguan.hall.common.spreadsheets import CSV_ROUTE, download
from chaguan.hall.contests import entrants, messages, queries, rounds, scores, settings, views
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.export import to_csv
from chaguan.hall.contests.messages import WholeContest
from chaguan.hall.contests.models import StoredContest
from chaguan.hall.presence.feed import Viewer
from chaguan.hall.presence.service import Visit
from chaguan.hall.store.database import StorageFailure

NEW_CONTESTS = Limit("contests", 30, 60)  # an address
ENTRIES = Limit("contest-entries", 1000, 10)  # an address, which a whole venue may share
READINGS = Limit("contest-readings", 3000, 10)  # an address
CHANGES = Limit("contest-changes", 1000, 10)  # a user
DRAWS = Limit("contest-draws", 60, 10)  # a user

router = APIRouter(prefix="/api", tags=["contests"])

Number = Annotated[int, Path(ge=1, lt=2**31)]


async def _directed(contest_id: Key, hall: TheHall, session: Caller) -> StoredContest:
    await hall.limits.spend(CHANGES, session.user.id)
    contest = await hall.database.read(queries.by_id, contest_id)
    contest.require_director(session.user.id)
    return contest


async def _count_reading(hall: TheHall, address: Address) -> None:
    await hall.limits.spend(READINGS, address)


Directed = Annotated[StoredContest, Depends(_directed)]
_COUNTED = [Depends(_count_reading)]


@router.post("/contests")
async def found_contest(
    new: messages.NewContest, hall: TheHall, session: Caller, id: NewId, address: Address
) -> WholeContest:
    """The caller directs it, and plays only by entering like anyone else."""
    await hall.limits.spend(NEW_CONTESTS, address)
    name, format = settings.checked_name(new.name), settings.checked_format(new.format)
    contest = StoredContest(id=id, director=session.user.id, name=name, format=format)
    await hall.database.write(queries.add, contest)
    return await _whole(hall, id, session.user.id)


@router.get("/me/contests")
async def own_contests(hall: TheHall, session: Caller) -> list[messages.OwnContest]:
    """The latest 50 that the caller directs or has entered, the latest first."""
    return [
        messages.OwnContest(
            id=each.id,
            name=each.name,
            game=each.format.game,
            phase=each.phase,
            director=each.director == session.user.id,
        )
        for each in await hall.database.read(queries.of_user, session.user.id)
    ]


@router.get("/contest-links/{key}", dependencies=_COUNTED)
async def preview_contest(key: Key, hall: TheHall, session: CallerIfAny) -> messages.ContestPreview:
    contest = await hall.database.read(queries.by_link, key)
    return messages.ContestPreview(
        contest=views.describe(contest),
        you=views.you(contest, session.user.id if session else None),
        claimable=tuple(each.number for each in entrants.claimable(contest)),
    )


@router.post("/contest-links/{key}")
async def enter_contest(
    key: Key, entry: messages.ContestEntry, hall: TheHall, session: Caller, address: Address
) -> WholeContest:
    """Enter, or claim a listed name. Either lets the caller into the hall."""
    await hall.limits.spend(ENTRIES, address)
    contest_id = (await hall.database.read(queries.by_link, key)).id
    await hall.contests.change_entrant(
        contest_id,
        lambda _, contest: entrants.enter(contest, session.person, entry),
        lambda contest: views.you(contest, session.user.id).entrant,
    )
    await hall.accounts.admit(session)
    return await _whole(hall, contest_id, session.user.id)


@router.get("/contests/{contest_id}", dependencies=_COUNTED)
async def read_contest(contest_id: Key, hall: TheHall, session: CallerIfAny) -> WholeContest:
    return await _whole(hall, contest_id, session.user.id if session else None)


@router.patch("/contests/{contest_id}")
async def change_contest(
    change: messages.ContestChange, hall: TheHall, own: Directed
) -> WholeContest:
    await hall.contests.change(own.id, lambda _, contest: settings.change(contest, change))
    return await _whole(hall, own.id, own.director)


@router.delete("/contests/{contest_id}", status_code=204)
async def delete_contest(contest_id: Key, hall: TheHall, session: Caller) -> None:
    """Before any play. Deleting one that is gone succeeds, so a repeat is harmless."""

    def delete(connection: Connection, contest: StoredContest) -> None:
        contest.require_director(session.user.id)
        if contest.rounds:
            rounds.discard(connection, contest, contest.rounds[0].key)
        queries.remove(connection, contest.id)

    try:
        await hall.contests.change(contest_id, delete)
    except ChaguanError as error:
        if error.reason is not ContestRefusal.NO_SUCH_CONTEST:
            raise


@router.get("/contests/{contest_id}/share", dependencies=_COUNTED)
async def share_contest(contest_id: Key, hall: TheHall, origin: SharedOrigin) -> messages.Shared:
    """The link to its page, which shows it and lets nobody in."""
    await hall.database.read(queries.by_id, contest_id)
    return messages.Shared(**_link(origin, f"/contest/{contest_id}"))


@router.get("/contests/{contest_id}/link")
async def entry_link(own: Directed, origin: SharedOrigin) -> messages.EntryLink:
    return messages.EntryLink(key=own.link_key, **_link(origin, f"/enter/{own.link_key}"))


@router.post("/contests/{contest_id}/link", status_code=204)
async def replace_entry_link(change: LinkChange, hall: TheHall, own: Directed) -> None:
    """The old link and its QR code stop working. Entrants stay."""

    def replace(_: Connection, contest: StoredContest) -> None:
        if contest.link_key == change.replaces:
            contest.link_key = new_key()

    await hall.contests.change(own.id, replace)


@router.post("/contests/{contest_id}/list")
def read_list(pasted: messages.PastedList, own: Directed) -> list[messages.ListedName]:
    """The names in a pasted list, for the director to look over. Nothing is stored."""
    return list(entrants.read_list(own, pasted.text))


@router.post("/contests/{contest_id}/entrants")
async def add_entrants(
    new: messages.NewEntrants, hall: TheHall, own: Directed, request: NewId
) -> WholeContest:
    await hall.contests.change(own.id, lambda c, contest: entrants.add(c, contest, new, request))
    return await _whole(hall, own.id, own.director)


@router.patch("/contests/{contest_id}/entrants/{number}")
async def change_entrant(
    contest_id: Key, number: Number, change: messages.EntrantChange, hall: TheHall, session: Caller
) -> WholeContest:
    """For the director, and for that entrant."""
    await hall.limits.spend(CHANGES, user_id := session.user.id)
    await hall.contests.change_entrant(
        contest_id,
        lambda _, contest: entrants.change(contest, number, change, user_id),
        lambda _: number,
    )
    return await _whole(hall, contest_id, user_id)


@router.delete("/contests/{contest_id}/entrants/{number}")
async def remove_entrant(number: Number, hall: TheHall, own: Directed) -> WholeContest:
    """One whom no round names."""
    await hall.contests.change(own.id, lambda _, contest: entrants.remove(contest, number))
    return await _whole(hall, own.id, own.director)


@router.put("/contests/{contest_id}/entrants/{number}/substitute")
async def substitute(
    number: Number, change: messages.Substitution, hall: TheHall, own: Directed
) -> WholeContest:
    await hall.contests.change_entrant(
        own.id,
        lambda _, contest: entrants.substitute(contest, number, change.by),
        lambda _: change.by,
    )
    return await _whole(hall, own.id, own.director)


@router.put("/contests/{contest_id}/rounds/{number}")
async def draw_round(number: Number, hall: TheHall, own: Directed) -> WholeContest:
    """Seat the next round, which ends the last if all its tables have finished."""
    await hall.limits.spend(DRAWS, own.director)
    await hall.contests.draw(own.id, number)
    return await _whole(hall, own.id, own.director)


@router.delete("/contests/{contest_id}/draws/{key}")
async def discard_draw(key: Key, hall: TheHall, own: Directed) -> WholeContest:
    """Take back the draw of this key, and its pads, if nobody has played to it."""
    await hall.contests.change(own.id, lambda c, contest: rounds.discard(c, contest, key))
    return await _whole(hall, own.id, own.director)


@router.post("/contests/{contest_id}/rounds/{number}/start")
async def start_round(
    number: Number, start: messages.RoundStart, hall: TheHall, own: Directed, address: Address
) -> WholeContest:
    """Start its clock. Online, every table opens now and deals at `starts_at`."""
    if own.format.venue == "online" and own.round(number).phase == "drawn":
        hall.tables.require_room(address)
    await hall.contests.start(own.id, number, start.key)
    return await _whole(hall, own.id, own.director)


@router.post("/contests/{contest_id}/rounds/{number}/end")
async def end_round(
    number: Number, end: messages.RoundEnd, hall: TheHall, own: Directed
) -> WholeContest:
    """From now on only a correction changes its results."""
    await hall.contests.end(own, number, end.force)
    return await _whole(hall, own.id, own.director)


@router.get("/contests/{contest_id}/rounds/{number}/slips")
def slips(number: Number, own: Directed, origin: SharedOrigin) -> list[messages.Slip]:
    tables = enumerate(own.round(number).tables, 1)
    if own.format.venue == "online":
        page = _link(origin, f"/contest/{own.id}")
        return [messages.Slip(table=table, pad=None, **page) for table, _ in tables]
    return [
        messages.Slip(table=table, pad=each.key, **_link(origin, f"/pad/{each.key}"))
        for table, each in tables
    ]


@router.get("/contests/{contest_id}/rounds/{number}/hands", dependencies=_COUNTED)
async def round_hands(contest_id: Key, number: Number, hall: TheHall) -> list[messages.RoundHand]:
    """A duplicate deal is listed once every table has finished it."""
    return await hall.database.read(views.hands, contest_id, number)


@router.post("/contests/{contest_id}/corrections")
async def correct_result(
    new: messages.NewCorrection, hall: TheHall, own: Directed, id: NewId
) -> WholeContest:
    await hall.contests.change(own.id, lambda c, contest: scores.correct(c, contest, new, id))
    return await _whole(hall, own.id, own.director)


@router.get("/contests/{contest_id}/csv", dependencies=_COUNTED, **CSV_ROUTE)
async def export_contest(contest_id: Key, hall: TheHall) -> Response:
    reading = await hall.database.read(views.read, contest_id)
    return download(await run_in_threadpool(to_csv, reading), "contest")


@router.websocket("/contests/{contest_id}/socket")
async def contest_socket(socket: WebSocket, contest_id: Key, hall: TheHall) -> None:
    await serve(socket, lambda outbox: _view(socket, hall, contest_id, outbox))


async def _view(socket: WebSocket, hall: TheHall, contest_id: str, outbox: Outbox) -> None:
    visit, user_id = None, ""
    try:
        if session := await session_if_any(socket):  # so that signing out closes this socket
            visit = Visit(hall.presence, user_id := session.user.id, outbox)
        outbox.send(messages.HallTime(now=time.time()).model_dump_json())
        with hall.contests.feeds.viewing(contest_id, Viewer(user_id, outbox)):
            await socket.receive()  # a page has nothing to say here
    except StorageFailure:
        pass
    finally:
        outbox.close(RECONNECT)
        if visit:
            visit.end()


async def _whole(hall: TheHall, contest_id: str, user_id: str | None) -> WholeContest:
    return (await hall.database.read(views.read, contest_id)).whole(user_id)


def _link(origin: str | None, path: str) -> dict[str, str | None]:
    url = origin and origin + path
    return {"url": url, "qr": url and qr_of(url)}
