"""Look-ups that come together share a query, and none gets an answer from before its call."""

import asyncio
import threading

import pytest
from sqlalchemy import text

from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.store.engines import sqlite
from chaguan.hall.store.shared_reads import SharedReads


@pytest.fixture
def database(tmp_path):
    yield (opened := Database(sqlite(tmp_path / "reads")))
    opened.close()


def test_those_who_ask_during_a_query_share_the_next_and_get_only_their_own(database):
    database.look_up = database.read  # as on PostgreSQL, where others can ask meanwhile
    asked, began, may_end = [], threading.Event(), threading.Event()

    def query(connection, keys):
        asked.append(set(keys))
        began.set()
        assert may_end.wait(30)
        return {key: len(asked) for key in keys if key != "unknown"}

    async def ask():
        reads = SharedReads(database, query)
        first = asyncio.create_task(reads.find("a"))
        await asyncio.to_thread(began.wait)
        gone, *later = (
            asyncio.create_task(reads.find(*keys)) for keys in (["c"], ["a"], ["unknown", "b"])
        )
        await asyncio.sleep(0)
        gone.cancel()
        may_end.set()
        return await asyncio.gather(first, *later)

    assert asyncio.run(ask()) == [{"a": 1}, {"a": 2}, {"b": 2}]
    assert asked == [{"a"}, {"a", "b", "c", "unknown"}]


def test_a_failure_reaches_all_who_shared_the_query_and_nobody_after(database):
    def query(connection, keys):
        connection.execute(text("SELECT * FROM nowhere" if "bad" in keys else "SELECT 1"))
        return dict.fromkeys(keys, True)

    async def ask():
        reads = SharedReads(database, query)
        failed = await asyncio.gather(reads.find("bad"), reads.find("a"), return_exceptions=True)
        return [*map(type, failed)], await reads.find("a")

    assert asyncio.run(ask()) == ([StorageFailure] * 2, {"a": True})
