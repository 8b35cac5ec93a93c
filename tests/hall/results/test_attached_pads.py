import json
import random
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from sqlalchemy import func, select, update

from chaguan.hall.pads import attachment
from chaguan.hall.points import ledger
from chaguan.hall.store import schema
from tests.hall.circles.helpers import join, new_circle, send
from tests.hall.pads.client import Pad, landlord_won, won
from tests.hall.results.helpers import points, results
from tests.hall.scenes import refused

NAMES = ["阿姨", "ｂｅｎ", "小陈", "Neighbour"]
SHOWN = ["阿姨", "Ben", "Chen", "Neighbour"]


@pytest.fixture
def circle(family):
    return new_circle(*family)


@pytest.fixture
def pad(family):
    return Pad(family[1].http, "doudizhu", names=NAMES)


def path(circle, pad, key="key"):
    return f"/api/circles/{circle['id']}/pads/{pad.first[key]}"


def attach(family, circle, pad):
    users = [*(each.me["id"] for each in family[:3]), None]
    send(family[1], "PUT", path(circle, pad), users=users)


def test_names_are_matched_unless_two_members_share_one(family, visitor, circle, pad):
    ids = [each.me["id"] for each in family]
    assert family[1].get(path(circle, pad))["users"] == [ids[0], ids[1], None, None]
    join(visitor("阿姨"), circle)
    assert family[1].get(path(circle, pad))["users"] == [None, ids[1], None, None]
    attach(family, circle, pad)
    assert family[1].get(path(circle, pad))["users"] == [*ids[:3], None]


def test_results_follow_every_change_to_a_pad_and_count_it_once(family, circle, pad):
    rng = random.Random(1)
    pad.save(1, landlord_won(0))
    for _ in range(30):
        now = pad.read()
        hand = rng.choice(now["hands"])
        facts = landlord_won(rng.randrange(4), rng.randint(1, 3))
        attach(family, circle, pad) if rng.random() < 0.2 or now["version"] == 2 else None
        match rng.randrange(4):
            case 0:
                pad.save(len(now["hands"]) + 1, facts)
            case 1:
                pad.save(hand["number"], facts, hand["revision"])
            case 2:
                pad.undo(hand["number"], hand["revision"])
            case 3:
                pad.change(now["revision"], stake=rng.randint(1, 9))
        now = pad.read()
        counted = any(not hand["undone"] for hand in now["hands"])
        expected = dict(zip(SHOWN, now["totals"], strict=True)) if counted else {}
        assert points(family[0], circle, period="month") == expected


def test_counts_go_to_the_player_and_not_the_seat(family, circle):
    pad = Pad(family[1].http, names=NAMES, seating=[2, 0, 1, 3])
    attach(family, circle, pad)
    pad.save(1, won(winner=0, dealer=0))
    pad.save(2, {"drawn": True, "dealer": 0})
    [match] = results(family[0], circle, "/matches")
    best = match["lines"][0]
    assert (best["name"], best["hands"], best["counts"]["self_draws"]) == ("Chen", 2, 1)
    assert match["pad"] == pad.first["follow_key"]
    assert pad.first["key"] not in str(match)


def test_hands_are_scored_again_only_if_stored_without_counts(hall, family, circle, monkeypatch):
    pad = Pad(family[1].http, names=NAMES)
    for number in 1, 2:
        pad.save(number, won(winner=0, dealer=0))
    with hall.engine.begin() as connection:
        first = {"pad_id": pad.first["key"], "number": 1}
        result = json.loads(connection.scalar(select(schema.pad_hands.c.result).filter_by(**first)))
        del result["counts"]
        own = update(schema.pad_hands).filter_by(**first)
        connection.execute(own.values(result=json.dumps(result)))
    monkeypatch.setattr(attachment, "result_of", scoring := Mock(wraps=attachment.result_of))
    attach(family, circle, pad)
    pad.save(3, won(winner=0, dealer=0))
    for undone in 0, 1:
        [match] = results(family[0], circle, "/matches")
        assert match["lines"][0]["counts"]["self_draws"] == 3 - undone
        pad.undo(2)
    assert scoring.call_count == 1


def test_each_hand_counts_on_the_day_that_it_was_entered(hall, family, circle, pad):
    pad.save(1, landlord_won(0))
    with hall.engine.begin() as connection:
        own = update(schema.pad_hands).filter_by(pad_id=pad.first["key"])
        connection.execute(own.values(entered_at=1_600_000_000))
    pad.save(2, landlord_won(1))
    attach(family, circle, pad)
    pad.save(1, landlord_won(0, bid=2), revision=1)
    earlier = results(family[0], circle)["earlier"]
    assert points(family[0], circle)["Ben"] == 3
    assert points(family[0], circle, day=earlier)["阿姨"] == 6


@pytest.mark.parametrize("how", ["by its editor", "by a manager", "deleted"])
def test_a_detached_pad_leaves_nothing_behind(hall, family, circle, pad, how):
    pad.save(1, landlord_won(3))
    attach(family, circle, pad)
    remover, address = {
        "by its editor": (family[1], path(circle, pad)),
        "by a manager": (family[0], path(circle, pad, "follow_key")),
        "deleted": (family[1], pad.path),
    }[how]
    for _ in range(2):
        send(remover, "DELETE", address)
    pad.save(2, landlord_won(3))
    assert results(family[0], circle, "/matches") == []
    with hall.engine.connect() as connection:
        left = select(func.count()).where(schema.circle_totals.c.circle_id == circle["id"])
        assert connection.scalar(left) == 0


def test_who_may_attach_and_detach(family, visitor, circle, pad):
    pad.save(1, landlord_won(0))
    nobody, one = [None] * 4, family[0].me["id"]
    with refused("read_only"):
        send(family[0], "PUT", path(circle, pad, "follow_key"), users=nobody)
    with refused("not_member"):
        send(visitor(), "PUT", path(circle, pad), users=nobody)
    with refused("member_twice"):
        send(family[1], "PUT", path(circle, pad), users=[one, one, None, None])
    with refused("no_such_member"):
        send(family[1], "PUT", path(circle, pad), users=[visitor().me["id"], *nobody[1:]])
    assert points(family[0], circle) == {}
    attach(family, circle, pad)
    other = new_circle(family[1])
    with refused("in_another_circle"):
        send(family[1], "PUT", path(other, pad), users=nobody)
    with refused("not_manager"):
        send(family[2], "DELETE", path(circle, pad, "follow_key"))
    send(family[1], "DELETE", path(other, pad))
    assert points(family[0], circle)["阿姨"] == 3


def test_a_pad_is_free_again_once_everyone_has_left_its_circle(family, circle, pad):
    attach(family, circle, pad)
    pad.save(1, landlord_won(0))
    for each in family:
        each.post(f"/api/circles/{circle['id']}/leave")
    attach(family, other := new_circle(*family), pad)
    assert points(family[0], other)["阿姨"] == 3


def test_a_pad_follows_a_member_who_comes_back(hall, family, visitor, circle, pad):
    attach(family, circle, pad)
    pad.save(1, landlord_won(0))
    with hall.engine.begin() as connection:
        back = visitor("Back").me["id"]
        ledger.transfer_in_circle(connection, family[0].me["id"], back, circle["id"])
    pad.save(2, landlord_won(0))
    assert points(family[1], circle) == {"Back": 6, "Ben": -2, "Chen": -2, "Neighbour": -2}


def test_attaching_while_hands_are_entered_loses_and_doubles_nothing(family, circle, pad):
    with ThreadPoolExecutor(4) as pool:
        attaching = [pool.submit(attach, family, circle, pad) for _ in range(6)]
        for number in range(1, 7):
            pad.save(number, landlord_won(0))
    assert [each.result() for each in attaching] == [None] * 6
    assert points(family[0], circle)["阿姨"] == 18
