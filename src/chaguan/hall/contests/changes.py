"""How one reading of a contest differs from the last. A hand changes little of a large one."""

from collections.abc import Iterator

from chaguan.hall.common.messages import Outbound
from chaguan.hall.contests.messages import (
    Contest,
    ContestRound,
    ContestStanding,
    ContestStandings,
    EntrantsChange,
    StandingsChange,
    TablesChange,
)
from chaguan.hall.contests.views import Reading


def frames_between(old: Reading, new: Reading) -> Iterator[Outbound]:
    if new.contest != old.contest:
        yield _contest_change(old.contest, new.contest)
    for was, round in zip(old.rounds, new.rounds, strict=False):
        if round != was:
            yield _round_change(was, round)
    yield from new.rounds[len(old.rounds) :]
    if new.standings != old.standings:
        yield _standings_change(old.standings, new.standings)


def _contest_change(old: Contest, new: Contest) -> Contest | EntrantsChange:
    removed = {each.number for each in old.entrants} - {each.number for each in new.entrants}
    if removed or new.model_copy(update={"entrants": old.entrants}) != old:
        return new
    known = set(old.entrants)
    return EntrantsChange(entrants=tuple(each for each in new.entrants if each not in known))


def _round_change(old: ContestRound, new: ContestRound) -> ContestRound | TablesChange:
    if new.model_copy(update={"tables": old.tables}) != old:
        return new
    changed = (table for was, table in zip(old.tables, new.tables, strict=True) if table != was)
    return TablesChange(round=new.number, tables=tuple(changed))


def _standings_change(old: ContestStandings, new: ContestStandings) -> StandingsChange:
    known = set(map(_without_rank, old.lines))
    return StandingsChange(
        ranks=tuple((line.entrant, line.rank) for line in new.lines),
        lines=tuple(line for line in new.lines if _without_rank(line) not in known),
    )


def _without_rank(line: ContestStanding) -> ContestStanding:
    return line.model_copy(update={"rank": 0})
