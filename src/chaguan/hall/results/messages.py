"""A circle's results, and its pads, as clients see them."""

from datetime import date

from pydantic import Field

from chaguan.core.game import SEATS
from chaguan.hall.common.messages import Inbound, Key, Outbound, Player
from chaguan.hall.points.periods import PeriodKind


class ResultLine(Player):
    user_id: str | None = Field(description="Null for the hall's bot, and a pad's unmatched name.")
    bot_number: int | None = Field(description="Among a table's bots of its level, from 1.")
    points: int
    hands: int
    counts: dict[str, int] = Field(description="Each of the game's counts, in the game's order.")
    big_winner: bool = Field(description="大赢家: ahead, and no other person gained more.")


class GameResults(Outbound):
    game: str
    hands: int
    lines: tuple[ResultLine, ...] = Field(description="The highest first. They sum to zero.")


class CircleMatch(GameResults):
    """One that ran past 5 am is listed under both days, each with its own hands."""

    id: str
    day: date
    finished_at: float = Field(description="Of its latest hand; pass as `before` for older ones.")
    pad: str | None = Field(description="The follow key, if it was played at a real table.")


class CircleResults(Outbound):
    period: PeriodKind
    first_day: date
    last_day: date
    today: date = Field(description="In the circle's time zone, where a day ends at 5 am.")
    earlier: date | None = Field(description="The last day with results before this period.")
    later: date | None = Field(description="The first day with results after it.")
    games: tuple[GameResults, ...] = Field(description="Those that were played.")


class PadCandidate(Outbound):
    id: str
    name: str


class PadMatching(Outbound):
    attached: bool
    names: tuple[str, ...] = Field(description="The pad's players.")
    users: tuple[str | None, ...] = Field(description="Who each is, or else has the same name.")
    members: tuple[PadCandidate, ...] = Field(description="Whom they can be matched to.")


class PadAttachment(Inbound):
    users: tuple[Key | None, ...] = Field(
        min_length=SEATS,
        max_length=SEATS,
        description="The member that each of the pad's players is; null keeps the pad's name.",
    )
