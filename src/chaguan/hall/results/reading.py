"""Reading what `points.circle_totals` has added up."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from chaguan.core.game import SEATS
from chaguan.core.registry import NAMES, game_spec
from chaguan.hall.circles.models import StoredCircle
from chaguan.hall.points.circle_totals import BOT, VISITOR
from chaguan.hall.points.periods import Period, PeriodKind, day_of
from chaguan.hall.results.messages import CircleMatch, CircleResults, GameResults, ResultLine
from chaguan.hall.store.schema import circle_matches, circle_totals, pads, users

_DAY = circle_matches.c.day


def results(
    connection: Connection, circle: StoredCircle, kind: PeriodKind, day: date | None
) -> CircleResults:
    period = _period(connection, circle, kind, day)
    found = _games(connection, circle.id, [period.key])
    return CircleResults(
        period=kind,
        first_day=period.first_day,
        last_day=period.last_day,
        today=day_of(time.time(), circle.time_zone),
        earlier=_played(connection, circle.id, func.max(_DAY), period.first_day > _DAY),
        later=_played(connection, circle.id, func.min(_DAY), period.last_day < _DAY),
        games=tuple(found[period.key, game] for game in NAMES if (period.key, game) in found),
    )


def matches(
    connection: Connection,
    circle: StoredCircle,
    kind: PeriodKind,
    day: date | None,
    before: float | None,
    limit: int,
) -> list[CircleMatch]:
    period = _period(connection, circle, kind, day)
    follow_key = select(pads.c.follow_key).where(pads.c.id == circle_matches.c.pad_id)
    rows = connection.execute(
        select(circle_matches, follow_key.scalar_subquery().label("pad"))
        .where(circle_matches.c.circle_id == circle.id)
        .where(_DAY.between(period.first_day, period.last_day))
        .where(circle_matches.c.finished_at < (math.inf if before is None else before))
        .order_by(_DAY.desc(), circle_matches.c.finished_at.desc())
        .limit(limit)
    ).all()
    found = _games(connection, circle.id, [row.id for row in rows])
    return [
        CircleMatch(**dict(game), id=row.id, day=row.day, finished_at=row.finished_at, pad=row.pad)
        for row in rows
        if (game := found.get((row.id, row.game)))  # unless its pad was detached meanwhile
    ]


def _period(
    connection: Connection, circle: StoredCircle, kind: PeriodKind, day: date | None
) -> Period:
    """With no day given, the latest that has results: in the morning, last night's are wanted."""
    day = day or _played(connection, circle.id, func.max(_DAY))
    return Period.around(day or day_of(time.time(), circle.time_zone), kind)


def _played(
    connection: Connection, circle_id: str, which: ColumnElement[date], *where: ColumnElement[bool]
) -> date | None:
    return connection.scalar(select(which).where(circle_matches.c.circle_id == circle_id, *where))


def _games(
    connection: Connection, circle_id: str, scopes: Collection[str]
) -> dict[tuple[str, str], GameResults]:
    """By scope and game."""
    query = select(*circle_totals.c["scope", "game", "player", "figure", "amount"]).where(
        circle_totals.c.circle_id == circle_id, circle_totals.c.scope.in_(scopes)
    )
    sheets: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    for scope, game, player, figure, amount in connection.execute(query).all():
        sheets[scope, game][player][figure] = amount
    people = _people(connection, {player for sheet in sheets.values() for player in sheet})
    return {(scope, game): _game(game, sheet, people) for (scope, game), sheet in sheets.items()}


def _people(connection: Connection, players: Collection[str]) -> dict[str, dict[str, Any]]:
    found = {player: _without_account(player) for player in players}
    named = select(users.c.id, users.c.nickname, users.c.bot, users.c.face)
    for user_id, name, bot, face in connection.execute(named.where(users.c.id.in_(players))):
        found[user_id] |= {"user_id": user_id, "name": name, "bot": bot, "face": face}
    return found


def _without_account(player: str) -> dict[str, Any]:
    name = player.removeprefix(VISITOR) if player.startswith(VISITOR) else ""
    person = {"user_id": None, "name": name, "bot": False, "level": None, "bot_number": None}
    if not player.startswith(BOT):
        return person
    level, earlier = player.removeprefix(BOT).split(":")
    return person | {"bot": True, "level": level, "bot_number": int(earlier) + 1}


def _game(
    game: str, sheet: Mapping[str, Counter[str]], people: Mapping[str, dict[str, Any]]
) -> GameResults:
    gains = (own["points"] for player, own in sheet.items() if not people[player]["bot"])
    most, counts = max(gains, default=0), game_spec(game).counts
    lines = tuple(
        ResultLine(
            **people[player],
            points=own["points"],
            hands=own["hands"],
            counts={name: own[name] for name in counts},
            big_winner=own["points"] == most > 0 and not people[player]["bot"],
        )
        for player, own in sorted(sheet.items(), key=lambda each: (-each[1]["points"], each[0]))
    )
    return GameResults(game=game, hands=sum(line.hands for line in lines) // SEATS, lines=lines)
