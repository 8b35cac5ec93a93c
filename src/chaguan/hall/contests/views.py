"""A stored contest, as pages see it."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection

from chaguan.hall.contests import entrants, queries, scores
from chaguan.hall.contests.messages import (
    Contest,
    ContestEntrant,
    ContestFormat,
    ContestRound,
    ContestStanding,
    ContestStandings,
    ContestYou,
    Correction,
    OwnSeat,
    RoundHand,
    RoundTable,
    WholeContest,
)
from chaguan.hall.contests.models import StoredContest, StoredRound


@dataclass(frozen=True, slots=True)
class Reading:
    """All but ``stored`` is for anyone who has the contest's id."""

    stored: StoredContest
    contest: Contest
    rounds: tuple[ContestRound, ...]
    standings: ContestStandings

    def whole(self, user_id: str | None) -> WholeContest:
        return WholeContest(
            now=time.time(),
            contest=self.contest,
            rounds=self.rounds,
            standings=self.standings,
            you=you(self.stored, user_id),
        )


def read(connection: Connection, contest_id: str) -> Reading:
    contest = queries.by_id(connection, contest_id)
    results = scores.read(connection, contest)
    lines = tuple(
        ContestStanding(**vars(standing), entrant=entrant)
        for entrant, standing in scores.standings(contest, results)
    )
    rounds = tuple(_round(contest, each, results[each.number - 1]) for each in contest.rounds)
    return Reading(contest, describe(contest), rounds, ContestStandings(lines=lines))


def describe(contest: StoredContest) -> Contest:
    labels, statuses, drawn = contest.labels(), contest.statuses(), contest.drawn()
    return Contest(
        id=contest.id,
        name=contest.name,
        format=ContestFormat.from_stored(contest.format),
        entry_open=contest.entry_open,
        version=contest.version,
        phase=contest.phase,
        rounds_drawn=len(contest.rounds),
        least_players=contest.least_players(),
        entrants=tuple(
            ContestEntrant(
                number=each.number,
                name=each.name,
                label=labels[each.number],
                status=statuses[each.number],
                checked_in=each.checked_in,
                claim=entrants.claim_of(contest, each),
                replaces=each.replaces,
                drawn=each.number in drawn,
            )
            for each in contest.entrants
        ),
        corrections=tuple(map(Correction.from_stored, contest.corrections)),
    )


def you(contest: StoredContest, user_id: str | None) -> ContestYou:
    entrant, round, own = contest.entrant_of(user_id), contest.open_round, None
    if entrant and round and (place := round.place_of(entrant.number)):
        table, is_online = round.tables[place[0] - 1], contest.format.venue == "online"
        own = OwnSeat(
            round=round.number,
            table=place[0],
            seat=place[1],
            online=table.key if is_online and round.phase == "playing" else None,
            pad=None if is_online else table.key,
        )
    number = entrant.number if entrant else None
    return ContestYou(director=user_id == contest.director, entrant=number, seat=own)


def hands(connection: Connection, contest_id: str, number: int) -> list[RoundHand]:
    contest = queries.by_id(connection, contest_id)
    round = contest.round(number)
    results = scores.read(connection, contest)[round.number - 1]
    return [
        RoundHand(table=table, number=place, **dict(hand))
        for table, result in enumerate(results, 1)
        for place, hand in enumerate(result.hands, 1)
    ]


def _round(
    contest: StoredContest, round: StoredRound, results: list[scores.TableResult]
) -> ContestRound:
    format = contest.format
    is_shown = format.venue == "online" and format.spectators and not round.duplicate
    return ContestRound(
        **round.model_dump(exclude={"tables"}),
        ends_at=round.ends_at,
        tables=tuple(
            RoundTable(
                number=number,
                seats=tuple(table.seats),
                hands=result.played,
                finished=result.finished,
                scores=result.totals,
                corrected=result.corrected,
                pad=table.follow_key,
                watch=table.key if is_shown and round.phase == "playing" else None,
            )
            for number, (table, result) in enumerate(zip(round.tables, results, strict=True), 1)
        ),
    )
