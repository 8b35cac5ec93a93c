"""A pad whose hands count in a circle's results, which follow each change to it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import game_spec
from chaguan.hall.pads.models import StoredHand, StoredPad
from chaguan.hall.pads.totals import add_up
from chaguan.hall.points import circle_totals
from chaguan.hall.points.circle_totals import VISITOR, CountedHand
from chaguan.hall.store.schema import pad_players


@dataclass(frozen=True, slots=True)
class PadScore:
    """What one hand adds, by player."""

    entered_at: float
    points: Sequence[int]
    counts: Sequence[tuple[int, str]]


def scores_of(pad: StoredPad) -> list[PadScore]:
    """This scores every hand again, so it belongs outside a transaction."""
    if pad.circle_id is None:
        return []
    return [
        PadScore(hand.entered_at, added.scores, _counts(pad.terms.game, hand))
        for hand, added in zip(pad.hands, add_up(pad, pad.id).hands, strict=True)
        if not hand.undone
    ]


def users_of(connection: Connection, pad_id: str) -> dict[int, str]:
    """The user that each matched player is. Nobody can merge one until the transaction ends."""
    own = select(pad_players.c.place, pad_players.c.user_id).filter_by(pad_id=pad_id)
    return {row.place: row.user_id for row in connection.execute(own.with_for_update())}


def set_users(connection: Connection, pad: StoredPad, users: Sequence[str | None]) -> None:
    connection.execute(delete(pad_players).filter_by(pad_id=pad.id))
    for place, user_id in enumerate(users):
        if user_id:
            row = {"pad_id": pad.id, "place": place, "circle_id": pad.circle_id, "user_id": user_id}
            connection.execute(insert(pad_players), row)


def count(connection: Connection, pad: StoredPad, scores: Sequence[PadScore]) -> None:
    """Bring the circle's results in line with a pad that this transaction has just written."""
    users, circle_id = users_of(connection, pad.id), pad.circle_id
    players = [users.get(place, VISITOR + name) for place, name in enumerate(pad.terms.names)]
    hands = [
        CountedHand(circle_id, pad.id, pad.terms.game, s.entered_at, players, s.points, s.counts)
        for s in scores
        if circle_id
    ]
    circle_totals.replace_pad(connection, pad.id, hands)


def _counts(game: str, hand: StoredHand) -> list[tuple[int, str]]:
    spec = game_spec(game)
    if not hand.facts.get("drawn"):
        with suppress(ChaguanError):  # its points stand, even if the scorer has grown stricter
            bill = spec.scorer(hand.facts | {"rules": hand.terms.rules})
            return [(hand.terms.seating[seat], name) for seat, name in spec.counted(bill)]
    return []
