"""The bodies of a contest's routes, and the frames of its socket."""

from typing import Annotated, Literal

from pydantic import Field

from chaguan.contests.names import MAX_CHARACTERS
from chaguan.contests.standings import Method, TieBreak
from chaguan.core.game import SEATS, Scores
from chaguan.core.match import MAX_STAKE
from chaguan.hall.circles.models import MAX_MEMBERS
from chaguan.hall.common.messages import Inbound, Key, Outbound, Rules, Typed, Word
from chaguan.hall.contests.models import (
    MAX_ENTRANTS,
    MAX_ROUNDS,
    ContestPhase,
    EntrantStatus,
    Leftovers,
    RoundPhase,
    Seating,
    Venue,
)
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.models import MAX_MATCH_HANDS

_MAX_POINTS = 10**12

_FourScores = Annotated[
    list[Annotated[int, Field(ge=-_MAX_POINTS, le=_MAX_POINTS)]],
    Field(min_length=SEATS, max_length=SEATS),
]
_Number = Annotated[int, Field(ge=1, lt=2**31)]


class ContestFormat(Inbound):
    """What is played, and how it is seated and scored."""

    venue: Venue = Field("online", description="`pads`: at real tables, each with a score pad.")
    game: Word
    rules: Rules = Field({})
    stake: int = Field(1, ge=1, le=MAX_STAKE)
    rounds: int = Field(4, ge=1, le=MAX_ROUNDS, description="Before any final.")
    final: bool = Field(False, description="One more round, for the four leaders.")
    hands: int | None = Field(8, ge=1, le=MAX_MATCH_HANDS, description="A round, at most.")
    minutes: int | None = Field(None, ge=1, le=600, description="A round, at most.")
    check_in: bool = Field(False, description="Only those who have checked in are seated.")
    seating: Seating = "draw"
    leftovers: Leftovers = "sit_out"
    scoring: Method = "points"
    cap: int | None = Field(None, ge=1, le=_MAX_POINTS, description="A round, won or lost.")
    places: _FourScores = Field([4, 2, 1, 0], description="What each place at a table scores.")
    tie_breaks: list[TieBreak] = Field(["points", "firsts", "opponents"], max_length=5)
    duplicate: bool = Field(False, description="Online, every table plays the same deals.")
    clock: int = Field(20, ge=5, le=120, description="Online, seconds a move.")
    aids: bool = Field(False, description="Online, hints and counters are allowed.")
    spectators: bool = Field(False, description="Online, but never in a duplicate round.")


class NewContest(Inbound):
    name: Typed
    format: ContestFormat


class ContestChange(Inbound):
    """What is null or left out stays as it is."""

    name: Typed | None = None
    format: ContestFormat | None = None
    entry_open: bool | None = None
    version: int | None = Field(None, description="If given, refuse unless it is still this one.")


class ContestEntry(Inbound):
    name: Typed | None = Field(None, description="By default, your nickname.")
    claim: _Number | None = Field(None, description="The listed entrant who is you.")
    namesake: bool = Field(False, description="You are not the listed entrant of the same name.")


class PastedList(Inbound):
    text: str = Field(max_length=MAX_CHARACTERS)


class NewEntrants(Inbound):
    names: list[Typed] = Field([], max_length=MAX_ENTRANTS)
    circle: Key | None = Field(None, description="One of yours, whose members are entered too.")
    members: list[Key] | None = Field(None, max_length=MAX_MEMBERS, description="Null for all.")


class EntrantChange(Inbound):
    """What is null or left out stays as it is."""

    checked_in: bool | None = None
    withdrawn: bool | None = None
    name: Typed | None = Field(None, description="Only for the director.")
    release: Key | None = Field(
        None, description="Only for the director: the `claim` to undo, so that the name is free."
    )


class Substitution(Inbound):
    by: _Number = Field(description="An entrant whom no round has named.")


class RoundStart(Inbound):
    key: Key = Field(description="Of the draw that the director has seen.")


class RoundEnd(Inbound):
    force: bool = Field(False, description="Even if tables are playing. A hand in play is void.")


class NewCorrection(Inbound):
    round: _Number
    table: _Number
    hand: _Number | None = Field(None, description="In a duplicate round, but for a penalty.")
    before: _FourScores = Field(description="What the director saw. Any other is a conflict.")
    scores: _FourScores
    penalty: bool = Field(False, description="The scores need not add up to zero.")
    reason: Typed


class ContestEntrant(Outbound):
    number: int
    name: str = Field(description="Empty for a deleted account.")
    label: str = Field(description="The name to show: with #number if another has the same.")
    status: EntrantStatus = Field(description="Only the `ready` are drawn.")
    checked_in: bool
    claim: str | None = Field(description="Set once a user is this entrant.")
    replaces: int | None = Field(description="The entrant whose place and score this one took.")
    drawn: bool = Field(description="A round names this entrant.")


class Correction(Outbound):
    round: int
    table: int
    hand: int | None
    before: Scores
    scores: Scores
    reason: str
    made_at: float


class Contest(Outbound):
    """Each frame replaces the last of its type, and a `round` the last of its number."""

    type: Literal["contest"] = "contest"
    id: str = Field(description="The contest's page is /contest/{id}.")
    name: str
    format: ContestFormat
    entry_open: bool
    version: int = Field(description="Of the name, the format and `entry_open`.")
    phase: ContestPhase
    rounds_drawn: int = Field(description="Forget any round after this one.")
    least_players: int = Field(description="Who must be `ready` for the next round to be drawn.")
    entrants: tuple[ContestEntrant, ...]
    corrections: tuple[Correction, ...]


class RoundTable(Outbound):
    number: int
    seats: tuple[int | None, ...] = Field(description="Entrants' numbers; null for a bot.")
    hands: int = Field(description="Played so far.")
    finished: bool
    scores: Scores = Field(description="By seat. A duplicate deal counts once all have played it.")
    corrected: bool
    pad: str | None = Field(description="The key that follows its pad.")
    watch: str | None = Field(description="The online table's id, while it takes spectators.")


class ContestRound(Outbound):
    type: Literal["round"] = "round"
    number: int
    key: str = Field(description="Of this draw.")
    phase: RoundPhase
    final: bool
    duplicate: bool
    hands: int | None
    minutes: int | None
    starts_at: float | None = Field(description="Seconds since 1970.")
    ends_at: float | None
    tables: tuple[RoundTable, ...]
    sitting_out: tuple[int, ...]


class ContestStanding(Outbound):
    entrant: int = Field(description="The substitute, if there is one.")
    rank: int = Field(description="Equals share one.")
    total: float
    rounds: tuple[float, ...] = Field(description="Each that has started, but for a final.")
    tie_breaks: tuple[float, ...] = Field(description="In the format's order.")
    final: float | None


class ContestStandings(Outbound):
    type: Literal["standings"] = "standings"
    lines: tuple[ContestStanding, ...] = Field(
        description="Best first, the round in play included."
    )


class EntrantsChange(Outbound):
    """In place of a `contest` that differs from the last only in these entrants, new or changed."""

    type: Literal["entrants"] = "entrants"
    entrants: tuple[ContestEntrant, ...]


class TablesChange(Outbound):
    """In place of a `round` that differs from the last only at these tables."""

    type: Literal["tables"] = "tables"
    round: int
    tables: tuple[RoundTable, ...]


class StandingsChange(Outbound):
    """In place of `standings`, after the first."""

    type: Literal["ranks"] = "ranks"
    ranks: tuple[tuple[int, int], ...] = Field(description="Each entrant and rank, best first.")
    lines: tuple[ContestStanding, ...] = Field(description="Those that differ in more than rank.")


class OwnSeat(Outbound):
    round: int
    table: int
    seat: int
    online: str | None = Field(description="The table's id, once the round has started.")
    pad: str | None = Field(description="The key that edits the table's pad.")


class ContestYou(Outbound):
    """On a new connection, this comes after the rest."""

    type: Literal["you"] = "you"
    director: bool
    entrant: int | None
    seat: OwnSeat | None = Field(description="In the round that is drawn or in play.")


class HallTime(Outbound):
    """The first frame, to set the round's clock by."""

    type: Literal["time"] = "time"
    now: float


ContestNews = (
    HallTime
    | Contest
    | EntrantsChange
    | ContestRound
    | TablesChange
    | ContestStandings
    | StandingsChange
    | ContestYou
    | Closed
)


class WholeContest(Outbound):
    now: float
    contest: Contest
    rounds: tuple[ContestRound, ...]
    standings: ContestStandings
    you: ContestYou


class OwnContest(Outbound):
    id: str
    name: str
    game: str
    phase: ContestPhase
    director: bool


class ContestPreview(Outbound):
    """What the holder of an entry link is shown."""

    contest: Contest
    you: ContestYou
    claimable: tuple[int, ...] = Field(description="The listed entrants whom nobody has claimed.")


class ListedName(Outbound):
    name: str
    valid: bool = Field(description="False if it is too long, or not printable.")
    repeated: bool = Field(description="An entrant, or an earlier line, has the same name.")


class Shared(Outbound):
    url: str | None = Field(description="Null if only the host's own machine can reach the hall.")
    qr: str | None = Field(description="The URL as an SVG image, in a data URI.")


class EntryLink(Shared):
    key: str = Field(description="The link is /enter/{key}.")


class Slip(Shared):
    """What to print for a table. Its link opens its pad, or else the contest's page."""

    table: int
    pad: str | None = Field(description="The key that edits its pad.")


class RoundHand(Outbound):
    table: int
    number: int
    id: str | None = Field(description="For /api/hands/{id}, if it was played online.")
    scores: Scores
    away: tuple[int, ...] = Field(description="The autopilot's seats, which keep no gain.")
