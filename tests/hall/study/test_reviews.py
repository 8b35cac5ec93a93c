import threading
from contextlib import closing
from itertools import pairwise

import pytest
from pydantic_core import to_jsonable_python

from chaguan.bots.review import judge, review
from chaguan.hall.common import bot_pool
from chaguan.hall.common.limits import Limit
from chaguan.hall.study import reviews
from tests.blunders import passed_last_card
from tests.hall.harness import PATIENCE, ThreadHall
from tests.hall.visitor import Refusal, Visitor
from tests.records import play_on


@pytest.fixture
def visitor(tmp_path):
    with ThreadHall(tmp_path) as hall:
        yield (person := Visitor(hall))
        person.close()


@pytest.fixture(scope="module")
def record():
    return play_on(passed_last_card()).record()


def test_a_review_shows_its_progress_and_is_then_kept(visitor, record, monkeypatch):
    judged = []
    monkeypatch.setattr(reviews, "judge", lambda each: judged.append(each) or judge(each))
    monkeypatch.setattr(reviews, "_SECONDS_A_REQUEST", 0)
    monkeypatch.setattr(reviews, "_READERS_THREADS", 1)
    expected = to_jsonable_python(review(record, 0))

    replies = [visitor.post("/api/reviews?seat=0", **record) for _ in range(len(expected) + 1)]
    for last, reply in pairwise(replies):
        assert last["done"] < reply["done"] or last["done"] == reply["done"] == len(expected)
    assert replies[0] == {"done": 1, "total": len(expected), "moves": None}
    assert replies[-1]["moves"] == replies[-2]["moves"] == expected
    assert len(judged) == len(expected)


def test_a_review_goes_on_while_the_answer_is_on_its_way(visitor, record, monkeypatch):
    begun = threading.Semaphore(0)
    monkeypatch.setattr(reviews, "judge", lambda each: begun.release() or judge(each))
    monkeypatch.setattr(reviews, "_SECONDS_A_REQUEST", 0)
    done = visitor.post("/api/reviews?seat=0", **record)["done"]
    assert all(begun.acquire(timeout=PATIENCE) for _ in range(done + 1))


def test_a_review_on_two_threads_gives_its_moves_in_order(tmp_path, record, monkeypatch):
    expected, last_is_judged = review(record, 0), threading.Event()

    def first_is_slowest(decision):
        if decision.number == expected[0].number:
            assert last_is_judged.wait(PATIENCE)
        if decision.number == expected[-1].number:
            last_is_judged.set()
        return next(move for move in expected if move.number == decision.number)

    monkeypatch.setattr(reviews, "judge", first_is_slowest)
    monkeypatch.setattr(reviews, "_SECONDS_A_REQUEST", PATIENCE)
    monkeypatch.setattr(reviews, "_READERS_THREADS", 2)
    monkeypatch.setattr(bot_pool, "usable_cores", lambda: 3)
    with ThreadHall(tmp_path) as hall, closing(Visitor(hall)) as visitor:
        moves = visitor.post("/api/reviews?seat=0", **record)["moves"]
    assert moves == to_jsonable_python(expected)


def test_a_table_plays_on_while_a_review_is_stuck_in_thought(visitor, record, monkeypatch):
    thinking, released = threading.Event(), threading.Event()

    def stuck(decision):
        thinking.set()
        assert released.wait(PATIENCE)
        return judge(decision)

    monkeypatch.setattr(reviews, "judge", stuck)
    asking = threading.Thread(target=visitor.post, args=["/api/reviews?seat=0"], kwargs=record)
    asking.start()
    assert thinking.wait(PATIENCE)
    tab = visitor.open(visitor.post("/api/tables/solo", game="doudizhu")["id"])
    tab.until(lambda: tab.hand).ask("autopilot", on=True)
    tab.until(lambda: tab.room["results"])
    assert asking.is_alive()
    released.set()
    asking.join(PATIENCE)


def test_only_new_reviews_count_against_the_limit(visitor, record, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS", Limit("reviews", 1, 10))
    for _ in range(2):
        assert visitor.post("/api/reviews?seat=2", **record)["done"]
    with pytest.raises(Refusal, match="too many attempts"):
        visitor.post("/api/reviews?seat=3", **record)
