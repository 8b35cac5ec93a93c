"""What each table has scored, read from the ledger or its pad, and the standings that follow."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from chaguan import contests as library
from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS, Scores
from chaguan.hall.common import names
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.messages import NewCorrection
from chaguan.hall.contests.models import (
    StoredContest,
    StoredCorrection,
    StoredHand,
    StoredRound,
    StoredTable,
)
from chaguan.hall.pads import queries as pads
from chaguan.hall.pads.models import StoredPad
from chaguan.hall.pads.totals import add_up
from chaguan.hall.points.ledger import IS_SEALED
from chaguan.hall.store.schema import entries, hands
from chaguan.hall.table import queries as tables

MAX_CORRECTIONS = 500

_NOTHING: Scores = (0,) * SEATS


@dataclass(frozen=True, slots=True)
class TableResult:
    hands: Sequence[StoredHand]  # those that count so far
    played: int
    finished: bool
    corrected: bool = False
    adjustments: Scores = _NOTHING  # by corrections of its totals

    @property
    def totals(self) -> Scores:
        parts = self.adjustments, *(hand.scores for hand in self.hands)
        return tuple(sum(part[seat] for part in parts) for seat in range(SEATS))

    def after(self, correction: StoredCorrection) -> "TableResult":
        """Who was away stays as it was, so no correction gives back the autopilot's gains."""
        hands, adjustments = list(self.hands), self.adjustments
        if number := correction.hand:
            hands[number - 1] = hands[number - 1].model_copy(update={"scores": correction.scores})
        else:
            changes = zip(adjustments, correction.before, correction.scores, strict=True)
            adjustments = tuple(earlier + new - old for earlier, old, new in changes)
        return replace(self, hands=hands, adjustments=adjustments, corrected=True)


Results = list[list[TableResult]]
"""By round and table."""


def read(connection: Connection, contest: StoredContest) -> Results:
    """With the director's corrections."""
    results = [as_played(connection, contest, each) for each in contest.rounds]
    for each in contest.corrections:
        by_table = results[each.round - 1]
        by_table[each.table - 1] = by_table[each.table - 1].after(each)
    return results


def as_played(
    connection: Connection, contest: StoredContest, round: StoredRound
) -> list[TableResult]:
    if round.phase == "ended":
        return [TableResult(table.hands, len(table.hands), True) for table in round.tables]
    if contest.format.venue == "pads":
        found = pads.load_all(connection, [table.key for table in round.tables])
        return [_on_pad(pad, round.hands) for pad in found]
    if round.phase == "drawn":
        return [TableResult([], 0, False)] * len(round.tables)
    return _online(connection, [table.key for table in round.tables])


def standings(contest: StoredContest, results: Results) -> list[tuple[int, library.Standing]]:
    """Each with its entrant, best first. A substitute stands in the place of the replaced."""
    started = [each for each in contest.rounds if each.phase != "drawn"]
    if not started:
        return []
    line_of = {each.number: each.line for each in contest.entrants}
    statuses = contest.statuses()
    holders = {line_of[n]: n for n, status in statuses.items() if status != "replaced"}
    counted = {line_of[number] for each in started for number in each.entrants()}
    if contest.phase != "finished":
        counted |= {line_of[number] for number, status in statuses.items() if status == "ready"}

    def scored(table: StoredTable, result: TableResult) -> library.Table:
        played = [library.Hand(hand.scores, hand.away) for hand in result.hands]
        players = [each and line_of[each] for each in table.seats]
        return library.Table(players, played, result.adjustments)

    rounds = [
        library.Round(
            list(map(scored, each.tables, results[each.number - 1])),
            {line_of[number] for number in each.sitting_out},
            each.final,
        )
        for each in started
    ]
    format = contest.format
    scoring = library.Scoring(
        format.scoring, format.cap or 0, format.places, format.duplicate, format.tie_breaks
    )
    holder_of: dict[object, int] = {line: holders[line] for line in sorted(counted)}
    ranked = library.standings(sorted(counted), rounds, scoring)
    return [(holder_of[standing.player], standing) for standing in ranked]


def correct(connection: Connection, contest: StoredContest, new: NewCorrection, id: str) -> None:
    """What was played is kept. A corrected table's pad is closed, so that nothing undoes this."""
    if any(each.id == id for each in contest.corrections):
        return
    round = contest.round(new.round)
    if round.phase == "drawn":
        raise ChaguanError(ContestRefusal.NOT_STARTED)
    if round.phase == "playing" and contest.format.venue == "online":
        raise ChaguanError(ContestRefusal.TOO_EARLY)
    # In a hand, a penalty would be a gift to those who held the same cards.
    if (round.duplicate and not new.penalty) != (new.hand is not None):
        raise ChaguanError(ContestRefusal.WHICH_HAND)
    if new.table > len(round.tables) or (new.hand or 0) > len(round.tables[new.table - 1].hands):
        raise ChaguanError(ContestRefusal.NO_SUCH_RESULT)
    if sum(new.scores) and not new.penalty:
        raise ChaguanError(ContestRefusal.NOT_ZERO, total=sum(new.scores))
    if len(contest.corrections) >= MAX_CORRECTIONS:
        raise ChaguanError(ContestRefusal.TOO_MANY_CORRECTIONS, most=MAX_CORRECTIONS)
    reason = names.visible(new.reason, names.LINE_MOST, ContestRefusal.REASON)
    if round.phase == "playing":
        pads.close(connection, [round.tables[new.table - 1].key])
    result = read(connection, contest)[new.round - 1][new.table - 1]
    if tuple(new.before) != (result.hands[new.hand - 1].scores if new.hand else result.totals):
        raise ChaguanError(ContestRefusal.CHANGED)
    given = new.model_dump(exclude={"penalty", "reason"})
    contest.corrections.append(StoredCorrection(id=id, reason=reason, made_at=time.time(), **given))


def _on_pad(pad: StoredPad, limit: int | None) -> TableResult:
    counted = [StoredHand(scores=line.scores) for line in add_up(pad).counted]
    is_closed = pad.contest is not None and pad.contest.closed
    return TableResult(counted, len(counted), is_closed or len(counted) == limit)


def _online(connection: Connection, keys: Sequence[str]) -> list[TableResult]:
    # The tables are read first, so that one found finished has all its hands.
    open_tables = tables.summaries(connection, keys)
    playing = {table.id for table in open_tables if table.phase != "finished"}
    query = (
        select(hands.c.table_id, hands.c.serial, hands.c.id, IS_SEALED.label("sealed"))
        .add_columns(entries.c.points, entries.c.away)
        .join(entries)
        .where(hands.c.table_id.in_(keys))
        .order_by(hands.c.table_id, hands.c.serial, entries.c.seat)
    )
    rows = connection.execute(query).all()
    counted: dict[str, list[StoredHand]] = {key: [] for key in keys}
    played = dict.fromkeys(keys, 0)
    for at in range(0, len(rows), SEATS):
        first, seats = rows[at], rows[at : at + SEATS]
        played[first.table_id] += 1
        if not first.sealed:
            own = counted[first.table_id]
            own += [StoredHand(scores=_NOTHING)] * (first.serial - 1 - len(own))  # void deals
            away = tuple(seat for seat, row in enumerate(seats) if row.away)
            own.append(StoredHand(scores=tuple(r.points for r in seats), away=away, id=first.id))
    return [TableResult(counted[key], played[key], key not in playing) for key in keys]
