"""A pad whose hands count in a circle's results, which follow each change to it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.pads.facts import result_of
from chaguan.hall.pads.models import StoredHand, StoredPad
from chaguan.hall.pads.totals import Line, add_up
from chaguan.hall.points import circle_totals
from chaguan.hall.points.circle_totals import VISITOR, CountedHand
from chaguan.hall.store.schema import pad_players


def with_counts(pad: StoredPad) -> StoredPad:
    """This scores again each hand that was stored without, so it belongs outside a transaction."""

    def counted(hand: StoredHand) -> StoredHand:
        if hand.result.counts is None:
            with suppress(ChaguanError):  # its points stand, even if the scorer has grown stricter
                counts = result_of(pad.terms.game, hand.facts, hand.terms).counts
                return replace(hand, result=hand.result.model_copy(update={"counts": counts}))
        return hand

    return replace(pad, hands=tuple(map(counted, pad.hands)))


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


def follow(connection: Connection, old: StoredPad, new: StoredPad) -> None:
    """Bring the circle's results in line with a change that this transaction has just written."""
    if new.terms == old.terms and new.hands[:-1] == old.hands:
        last = add_up(new).lines[-1:]
        circle_totals.add(connection, _counted(connection, new, last), new.id)
    else:
        recount(connection, new)


def recount(connection: Connection, pad: StoredPad) -> None:
    """Take out all that the pad has added to any circle, and add what it now holds."""
    circle_totals.replace_pad(connection, pad.id, _counted(connection, pad, add_up(pad).counted))


def _counted(connection: Connection, pad: StoredPad, lines: Sequence[Line]) -> list[CountedHand]:
    users, circle_id, game = users_of(connection, pad.id), pad.circle_id, pad.terms.game
    players = [users.get(place, VISITOR + name) for place, name in enumerate(pad.terms.names)]
    return [
        CountedHand(
            circle_id,
            pad.id,
            game,
            line.hand.entered_at,
            players,
            line.scores,
            line.hand.result.counts or (),
        )
        for line in lines
        if circle_id
    ]
