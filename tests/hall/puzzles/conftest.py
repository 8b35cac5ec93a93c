import pytest

from tests.hall.puzzles.helpers import Clock


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)
