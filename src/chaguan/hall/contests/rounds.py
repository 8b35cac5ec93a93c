"""Drawing, starting and ending a round, with the pads or online tables that it is played at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from chaguan.contests import next_round
from chaguan.core.errors import ChaguanError
from chaguan.core.fairness import new_secret
from chaguan.core.game import SEATS
from chaguan.hall.contests import scores
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.contests.models import StoredContest, StoredRound, StoredTable
from chaguan.hall.pads import queries as pads
from chaguan.hall.pads.models import StoredPadContest, StoredTerms
from chaguan.hall.store.schema import users
from chaguan.hall.table import queries as tables
from chaguan.hall.table.logic import contest_play
from chaguan.hall.table.logic.seating import STAND_IN_LEVEL
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.models import Person, Seat, StoredContestTable, StoredOptions

Seating = Sequence[Sequence[int | None]]


@dataclass(frozen=True, slots=True)
class Draw:
    """All that a round's seating follows from. A player is an entrant's `line`."""

    players: list[int]
    earlier: list[Seating]
    rounds: int
    seed: int
    swiss: bool
    bots: bool
    final: bool

    def seating(self) -> Seating:
        """This can take a second, so it belongs outside a transaction."""
        if self.final:
            return [self.players]
        return next_round(
            self.players,
            self.earlier,
            self.rounds,
            seed=self.seed,
            swiss=self.swiss,
            bots=self.bots,
        )


def plan(connection: Connection, contest: StoredContest, number: int) -> Draw | None:
    """None if this round has been drawn."""
    if number <= len(contest.rounds):
        return None
    if number > min(len(contest.rounds) + 1, contest.all_rounds):
        raise ChaguanError(ContestRefusal.NO_SUCH_ROUND, number=number)
    results = scores.read(connection, contest)
    if contest.open_round:
        _require_finished(contest.open_round, results[-1])
    format, statuses = contest.format, contest.statuses()
    line_of = {each.number: each.line for each in contest.entrants}
    final, swiss = number > format.rounds, format.seating == "swiss" and number > 1
    order = sorted(statuses, key=line_of.__getitem__)
    if final or swiss:
        order = [entrant for entrant, _ in scores.standings(contest, results)]
    players = [line_of[entrant] for entrant in order if statuses[entrant] == "ready"]
    bots = format.leftovers == "bots" and not final
    if len(players) < (least := contest.least_players()):
        raise ChaguanError(ContestRefusal.TOO_FEW, least=least)
    earlier: list[Seating] = [
        [[entrant and line_of[entrant] for entrant in table.seats] for table in each.tables]
        for each in contest.rounds
    ]
    players = players[:SEATS] if final else players
    return Draw(players, earlier, format.rounds, contest.seed, swiss, bots, final)


def add(connection: Connection, contest: StoredContest, draw: Draw, seating: Seating) -> None:
    """It ends the round before. Pads are made now, so that slips can be printed."""
    if contest.open_round:
        end(connection, contest, contest.open_round.number, force=False)
    format, statuses = contest.format, contest.statuses()
    holder = {
        each.line: each.number for each in contest.entrants if statuses[each.number] == "ready"
    }
    seated = {line for table in seating for line in table}
    round = StoredRound(
        number=len(contest.rounds) + 1,
        final=draw.final,
        duplicate=format.duplicate and not draw.final,
        hands=format.hands,
        minutes=format.minutes,
        tables=[StoredTable(seats=[line and holder[line] for line in each]) for each in seating],
        sitting_out=[holder[line] for line in draw.players if line not in seated],
    )
    contest.rounds.append(round)
    names = contest.pad_names(round)
    for number, table in enumerate(round.tables if format.venue == "pads" else (), 1):
        terms = StoredTerms(
            **format.model_dump(include={"game", "rules", "stake"}),
            names=names[table.key],
            first_dealer=0,
            seating=list(range(SEATS)),
        )
        place = StoredPadContest(id=contest.id, round=round.number, table=number, hands=round.hands)
        table.follow_key = pads.create(connection, table.key, terms, place)


def discard(connection: Connection, contest: StoredContest, key: str) -> None:
    """A draw that nobody has played to. Naming it makes a second request harmless."""
    round = next((each for each in contest.rounds if each.key == key), None)
    if round is None:
        return
    if contest.format.venue == "pads":
        # So that no hand comes after the count below.
        pads.close(connection, [table.key for table in round.tables])
    if round.phase != "drawn" or _is_played_to(connection, contest, round):
        raise ChaguanError(ContestRefusal.STARTED)
    for table in round.tables:
        pads.remove(connection, table.key)
    contest.rounds.remove(round)


def start(connection: Connection, contest: StoredContest, number: int, key: str, at: float) -> None:
    """Online tables are stored asleep, all or none, and deal at this time."""
    round = contest.round(number)
    if round.key != key:
        raise ChaguanError(ContestRefusal.CHANGED)
    if round.phase != "drawn":
        return
    if not _is_played_to(connection, contest, round):  # or else it cannot be drawn again
        statuses = contest.statuses()
        for entrant in sorted(round.entrants() - set(round.sitting_out)):
            if statuses[entrant] != "ready":
                raise ChaguanError(ContestRefusal.STALE_DRAW, name=contest.labels()[entrant])
    round.phase, round.starts_at = "playing", at
    if contest.format.venue == "online":
        _open_tables(connection, contest, round, at)


def end(connection: Connection, contest: StoredContest, number: int, force: bool) -> None:
    """Before forcing an online round to end, stop its tables."""
    round = contest.round(number)
    if round.phase == "ended":
        return
    if not force or round.phase == "drawn" or contest.format.venue == "online":
        _require_finished(round, scores.as_played(connection, contest, round))
    if contest.format.venue == "pads":
        pads.close(connection, [table.key for table in round.tables])
    for table, result in zip(
        round.tables, scores.as_played(connection, contest, round), strict=True
    ):
        table.hands = list(result.hands)
    round.phase = "ended"


def name_pads(connection: Connection, contest: StoredContest) -> None:
    """The open round's pads follow a substitute, or a name that was put right."""
    if contest.open_round and contest.format.venue == "pads":
        pads.rename(connection, contest.pad_names(contest.open_round))


def people(connection: Connection, contest: StoredContest) -> dict[int, Person]:
    """By number, the entrants who have a user, under the names that the contest knows."""
    query = select(users.c.id, users.c.bot, users.c.face).where(users.c.id.in_(contest.users()))
    found, labels = {row.id: row._asdict() for row in connection.execute(query)}, contest.labels()
    return {
        each.number: Person(name=labels[each.number], **found[each.user])
        for each in contest.entrants
        if each.user
    }


def _open_tables(
    connection: Connection, contest: StoredContest, round: StoredRound, at: float
) -> None:
    format, known = contest.format, people(connection, contest)
    options = StoredOptions(
        **format.model_dump(include={"game", "rules", "stake", "clock"}),
        hands=round.hands,
        ends_at=round.ends_at,
        spectators=format.spectators and not round.duplicate,
    )
    deal_seed = new_secret() if round.duplicate else None

    def seats(table: StoredTable) -> Iterator[Seat]:
        for entrant in table.seats:
            if entrant is None:
                yield Seat(level=STAND_IN_LEVEL, ready=True)
            else:
                yield Seat(person=known[entrant], ready=True)

    for number, table in enumerate(round.tables, 1):
        place = StoredContestTable(
            id=contest.id,
            round=round.number,
            table=number,
            starts_at=at,
            aids=format.aids,
            duplicate=round.duplicate,
        )
        state = contest_play.new_table(table.key, options, seats(table), place, deal_seed)
        tables.add(connection, state.id, None, None, snapshot(state), deal_set=state.deal_set)


def _is_played_to(connection: Connection, contest: StoredContest, round: StoredRound) -> bool:
    """Real tables do not always wait for the start."""
    return any(result.played for result in scores.as_played(connection, contest, round))


def _require_finished(round: StoredRound, results: Sequence[scores.TableResult]) -> None:
    if round.phase == "drawn":
        raise ChaguanError(ContestRefusal.NOT_STARTED)
    if playing := sum(not result.finished for result in results):
        raise ChaguanError(ContestRefusal.STILL_PLAYING, count=playing)
