"""Reading a circle's results, and giving it a past."""

from datetime import datetime

from chaguan.hall.common.keys import new_key
from chaguan.hall.points import ledger


def results(visitor, circle, part="", **query):
    return visitor.get(f"/api/circles/{circle['id']}/results{part}", **query)


def points(visitor, circle, **query):
    """By name, or by level for a bot, over all games."""
    games = results(visitor, circle, **query)["games"]
    lines = [line for game in games for line in game["lines"]]
    found = {line["name"] or line["level"]: line["points"] for line in lines}
    assert len(found) == len(lines)
    assert sum(found.values()) == 0
    return found


def settle(hall, circle, players, scores, when, *, table=None, serial=1, first=1, counts=()):
    """A Wenling hand at a time such as "2027-01-01T20:00+08:00". A bot is given by its level."""
    moment = datetime.fromisoformat(when).timestamp()
    record = {"game": "wenling", "stake": 1, "scores": scores, "finished_at": moment}
    seats = tuple((None, p) if isinstance(p, str) else (p.me["id"], None) for p in players)
    winner = scores.index(max(scores))
    hand = ledger.Settlement(
        *(new_key(), table or new_key(), serial, record, seats, False, (winner,), first),
        circle_id=circle and circle["id"],
        counts=((winner, "wins"), *counts),
    )
    with hall.engine.begin() as connection:
        ledger.settle(connection, [hand])
