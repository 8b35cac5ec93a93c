import time
from types import SimpleNamespace

import pytest

from chaguan.bots.review import decisions
from chaguan.hall.progress import service
from chaguan.hall.study import reviews


@pytest.fixture(autouse=True)
def clocks(monkeypatch):
    """The hall seems idle, until a test makes its processor time pass as fast as the clock's."""
    clocks = SimpleNamespace(monotonic=time.monotonic, process_time=lambda: 0)
    monkeypatch.setattr(service, "time", clocks)
    monkeypatch.setattr(service, "_SHORTEST_PAUSE", 0.001)
    monkeypatch.setattr(service, "_LONGEST_PAUSE", 0.004)
    return clocks


@pytest.fixture
def begun(monkeypatch):
    """The finishing time of each hand whose review is begun, on any hall of this process."""
    found = []

    def noting(record, seat):
        found.append(record["finished_at"])
        return decisions(record, seat)

    monkeypatch.setattr(reviews, "decisions", noting)
    return found
