"""Finished hands for a person's progress, settled without being played at a table."""

from functools import cache
from itertools import count

from sqlalchemy import insert

from chaguan.bots.review import HabitTally, judge_name
from chaguan.hall.common.keys import new_key
from chaguan.hall.points import ledger
from chaguan.hall.progress.models import dump_habits
from chaguan.hall.store.schema import losses
from tests.hall.harness import wait_for
from tests.records import hall_record

GAME = "wenling"

_moments = count(1_700_000_000)


@cache
def record_of(number=0):
    """Normal bots played it, at a stake of 2, and it did not end at once."""
    records = (hall_record(GAME, seed) for seed in count(100 * number))
    record = next(each for each in records if len(each["actions"]) > 16)
    return {key: value for key, value in record.items() if key != "players"}


def settle(hall, user_id, records):
    """One match, in which the user made all of seat 0's moves. Returns the hands' ids."""
    table, seats = new_key(), ((user_id, None), *[(None, "normal")] * 3)
    settlements = []
    for serial, record in enumerate(records, 1):
        own = tuple(number for number, (seat, _) in enumerate(record["actions"], 1) if seat == 0)
        dated = record | {"finished_at": next(_moments)}
        hand = new_key(), table, serial, dated, seats, False
        settlements.append(ledger.Settlement(*hand, own_moves=(own, (), (), ())))
    with hall.engine.begin() as connection:
        ledger.settle(connection, settlements)
    return [settlement.hand_id for settlement in settlements]


def settle_reviewed(hall, user_id, hand_losses, judge=None):
    """Hands of ten decisions that lost so much, each by one of two chances of an idle chow."""
    ids = settle(hall, user_id, [record_of()] * len(hand_losses))
    same = {"seat": 0, "judge": judge or judge_name(GAME), "decisions": 10}
    rows = [
        {"hand_id": id, "loss": loss, "habits": _idle_chow(loss), **same}
        for id, loss in zip(ids, hand_losses, strict=True)
    ]
    with hall.engine.begin() as connection:
        connection.execute(insert(losses), rows)
    return ids


def _idle_chow(loss):
    return dump_habits([HabitTally("idle_chow", 2, int(loss > 0), loss)])


def progress(visitor, game=GAME):
    """Once all has been reviewed that will be."""

    def settled():
        found = visitor.get(f"/api/me/progress/{game}")
        return (found["paused"] or not found["waiting"]) and found

    return wait_for(settled)
