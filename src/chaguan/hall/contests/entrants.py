"""Entering, claiming a listed name, checking in, withdrawing and substituting."""

from collections.abc import Iterable, Iterator

from sqlalchemy import Connection

from chaguan.contests import read_names
from chaguan.core.errors import ChaguanError, quoted
from chaguan.hall.circles import queries as circles
from chaguan.hall.circles.models import MEMBERS
from chaguan.hall.common.keys import key_from
from chaguan.hall.common.names import NICKNAME_MOST, folded, nickname
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.messages import ContestEntry, EntrantChange, ListedName, NewEntrants
from chaguan.hall.contests.models import MAX_ENTRANTS, StoredContest, StoredEntrant
from chaguan.hall.table.models import Person

_SHOWN_MOST = 100  # characters, of a line that is too long for a name


def claim_of(contest: StoredContest, entrant: StoredEntrant) -> str | None:
    """Tells one user of a name from the next, and nothing about either."""
    return entrant.user and key_from(f"{contest.seed} {entrant.user}".encode())


def claimable(contest: StoredContest) -> list[StoredEntrant]:
    statuses = contest.statuses()
    free = (each for each in contest.entrants if each.user is None)
    return [each for each in free if statuses[each.number] not in ("withdrawn", "replaced")]


def enter(contest: StoredContest, person: Person, entry: ContestEntry) -> None:
    """A listed name can be claimed after entry has closed."""
    if own := contest.entrant_of(person.id):
        if entry.claim not in (None, own.number):
            raise ChaguanError(ContestRefusal.ALREADY_ENTERED, name=own.name)
        return
    contest.require_unfinished()
    if entry.claim is not None:
        if (listed := contest.entrant(entry.claim)) not in claimable(contest):
            raise ChaguanError(ContestRefusal.CLAIMED)
        listed.user = person.id
        return
    name = person.name if entry.name is None else nickname(entry.name)
    if not entry.namesake and any(folded(e.name) == folded(name) for e in claimable(contest)):
        raise ChaguanError(ContestRefusal.NAME_LISTED, name=name)
    if not contest.entry_open:
        raise ChaguanError(ContestRefusal.ENTRY_CLOSED)
    _add(contest, name, user=person.id)


def read_list(contest: StoredContest, text: str) -> Iterator[ListedName]:
    if len(names := read_names(text)) > MAX_ENTRANTS:
        raise ChaguanError(ContestRefusal.FULL, most=MAX_ENTRANTS)
    seen = {folded(each.name) for each in contest.entrants}
    for typed in (name[:_SHOWN_MOST] for name in names):
        try:
            name, valid = nickname(typed), True
        except ChaguanError:
            name, valid = typed, False
        yield ListedName(name=name, valid=valid, repeated=folded(name) in seen)
        seen.add(folded(name))


def add(connection: Connection, contest: StoredContest, new: NewEntrants, request: str) -> None:
    """For the director, even after entry has closed."""
    contest.require_unfinished()
    if not any(each.listed_by == request for each in contest.entrants):
        for name in new.names:
            _add(contest, _listed_name(name), listed_by=request)
    if new.circle:
        circles.membership(connection, new.circle, contest.director)
        for member in circles.people(connection, new.circle):
            wanted = new.members is None or member.id in new.members
            if wanted and member.role in MEMBERS and not contest.entrant_of(member.id):
                _add(contest, member.name, user=member.id)


def change(contest: StoredContest, number: int, wanted: EntrantChange, user_id: str) -> None:
    """People check in and withdraw themselves. The director may do anything."""
    entrant = contest.entrant(number)
    comes_back = entrant.withdrawn and wanted.withdrawn is False
    if entrant.user != user_id or wanted.name is not None or wanted.release:
        contest.require_director(user_id)
    if comes_back and not contest.entry_open and user_id != contest.director:
        raise ChaguanError(ContestRefusal.ENTRY_CLOSED)
    if wanted.name is not None:
        entrant.name = nickname(wanted.name)
    if wanted.release and wanted.release == claim_of(contest, entrant):
        entrant.user = None
    if wanted.checked_in is not None:
        entrant.checked_in = wanted.checked_in
    if wanted.withdrawn not in (None, entrant.withdrawn):
        contest.require_unfinished()
        entrant.withdrawn = not entrant.withdrawn


def remove(contest: StoredContest, number: int) -> None:
    """Of a name entered by mistake. One who has played can only withdraw."""
    _require_new(contest, [each for each in contest.entrants if each.number == number])
    contest.entrants = [each for each in contest.entrants if each.number != number]


def substitute(contest: StoredContest, number: int, by: int) -> None:
    """The substitute carries on the score, and takes any seat in the open round."""
    old, new = contest.entrant(number), contest.entrant(by)
    if new.replaces == number:
        return
    contest.require_unfinished()
    if contest.statuses()[number] == "replaced":
        raise ChaguanError(ContestRefusal.REPLACED, name=old.name)
    _require_new(contest, [new])
    if new is old:
        raise ChaguanError(ContestRefusal.ALREADY_ENTERED, name=old.name)
    if contest.format.venue == "online" and new.user is None:
        raise ChaguanError(ContestRefusal.NOT_CLAIMED, name=new.name)
    new.replaces, new.line, new.checked_in, new.withdrawn = number, old.line, True, False
    if current := contest.open_round:
        current.sitting_out = [by if each == number else each for each in current.sitting_out]
        for table in current.tables:
            table.seats = [by if each == number else each for each in table.seats]


def _require_new(contest: StoredContest, entrants: Iterable[StoredEntrant]) -> None:
    involved = contest.drawn() | {each.replaces for each in contest.entrants}
    for entrant in entrants:
        if entrant.number in involved or entrant.replaces:
            raise ChaguanError(ContestRefusal.HAS_PLAYED, name=entrant.name)


def _listed_name(typed: str) -> str:
    try:
        return nickname(typed)
    except ChaguanError:
        raise ChaguanError(
            ContestRefusal.BAD_NAME, name=quoted(typed), most=NICKNAME_MOST
        ) from None


def _add(
    contest: StoredContest, name: str, user: str | None = None, listed_by: str | None = None
) -> None:
    if len(contest.entrants) >= MAX_ENTRANTS:
        raise ChaguanError(ContestRefusal.FULL, most=MAX_ENTRANTS)
    contest.last_number = number = contest.last_number + 1
    contest.entrants.append(
        StoredEntrant(number=number, line=number, name=name, user=user, listed_by=listed_by)
    )
