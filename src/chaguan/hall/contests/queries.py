"""Storing contests, and following their users' accounts."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Select, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.keys import new_key
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.models import StoredContest
from chaguan.hall.pads import queries as pads
from chaguan.hall.store.schema import contest_users, contests
from chaguan.hall.store.users import lock_user

MAX_LISTED = 50
MAX_UNFINISHED = 20

_STATES = select(contests.c.state)


def add(connection: Connection, contest: StoredContest) -> None:
    lock_user(connection, contest.director)
    own = of_user(connection, contest.director)
    if any(each.id == contest.id for each in own):
        return  # asked again, as the reply was lost
    directed = [each for each in own if each.director == contest.director]
    if sum(each.phase != "finished" for each in directed) >= MAX_UNFINISHED:
        raise ChaguanError(ContestRefusal.TOO_MANY_CONTESTS, most=MAX_UNFINISHED)
    row = {"id": contest.id, "created_at": time.time(), **_columns(contest)}
    connection.execute(insert(contests), row)
    _follow_users(connection, contest, set())


def by_id(connection: Connection, contest_id: str) -> StoredContest:
    query = _STATES.where(contests.c.id == contest_id)
    return _one(connection, query, ContestRefusal.NO_SUCH_CONTEST)


def by_link(connection: Connection, link_key: str) -> StoredContest:
    query = _STATES.where(contests.c.link_key == link_key)
    return _one(connection, query, ContestRefusal.NO_SUCH_LINK)


def of_user(connection: Connection, user_id: str) -> list[StoredContest]:
    """The latest that a user directs or has entered, the latest first."""
    own = _STATES.join(contest_users).where(contest_users.c.user_id == user_id)
    states = connection.scalars(own.order_by(contests.c.created_at.desc()).limit(MAX_LISTED))
    return [StoredContest.model_validate_json(state) for state in states]


@contextmanager
def changing(connection: Connection, contest_id: str) -> Iterator[StoredContest]:
    """Saves what is done to the contest. Other changes wait for the end of the transaction."""
    query = _STATES.where(contests.c.id == contest_id).with_for_update()
    contest = _one(connection, query, ContestRefusal.NO_SUCH_CONTEST)
    before, users = _columns(contest), contest.users()
    yield contest
    if (after := _columns(contest)) != before:
        connection.execute(update(contests).where(contests.c.id == contest_id), after)
        _follow_users(connection, contest, users)


def remove(connection: Connection, contest_id: str) -> None:
    connection.execute(delete(contests).where(contests.c.id == contest_id))


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """If both have entered, each entry keeps its results, and the account's plays on."""
    for contest_id in _naming(connection, guest_id):
        with changing(connection, contest_id) as contest:
            if contest.director == guest_id:
                contest.director = account_id
            if (entrant := contest.entrant_of(guest_id)) and contest.entrant_of(account_id):
                _drop_out(contest, guest_id)
            elif entrant:
                entrant.user = account_id


def forget(connection: Connection, user_id: str) -> None:
    """A deleted account's results stay. So does its name, if it is from the director's list."""
    for contest_id in _naming(connection, user_id):
        with changing(connection, contest_id) as contest:
            if contest.director == user_id:  # nobody could revoke this way into the hall any more
                contest.entry_open, contest.link_key = False, new_key()
            entrant = contest.entrant_of(user_id)
            _drop_out(contest, user_id)
            if entrant and not entrant.listed_by:
                entrant.name = ""
                _rename_on_pads(connection, contest, entrant.number)


def _rename_on_pads(connection: Connection, contest: StoredContest, entrant: int) -> None:
    for round in contest.rounds:
        own = [table.key for table in round.tables if table.follow_key and entrant in table.seats]
        pads.rename(connection, {key: contest.pad_names(round)[key] for key in own})


def _drop_out(contest: StoredContest, user_id: str) -> None:
    if entrant := contest.entrant_of(user_id):
        entrant.user = None
        entrant.withdrawn |= contest.phase != "finished"


def _naming(connection: Connection, user_id: str) -> list[str]:
    """In the same order on every node, so that none can deadlock."""
    own = select(contest_users.c.contest_id).where(contest_users.c.user_id == user_id)
    return sorted(connection.scalars(own))


def _one(connection: Connection, query: Select[str], missing: ContestRefusal) -> StoredContest:
    if (state := connection.scalar(query)) is None:
        raise ChaguanError(missing)
    return StoredContest.model_validate_json(state)


def _columns(contest: StoredContest) -> dict[str, str]:
    return {"link_key": contest.link_key, "state": contest.model_dump_json()}


def _follow_users(connection: Connection, contest: StoredContest, before: set[str]) -> None:
    users = contest.users()
    if gone := before - users:
        own = delete(contest_users).where(contest_users.c.contest_id == contest.id)
        connection.execute(own.where(contest_users.c.user_id.in_(gone)))
    if rows := [{"contest_id": contest.id, "user_id": user} for user in users - before]:
        connection.execute(insert(contest_users), rows)
