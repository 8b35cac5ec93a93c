"""The JSON in a row of `losses`."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from chaguan.bots.review import HabitTally

StoredTally = tuple[int, int, float]
"""A habit's chances, times and cost in one hand."""

_TALLIES = TypeAdapter(dict[str, StoredTally])


def dump_habits(tallies: Iterable[HabitTally]) -> str:
    return _TALLIES.dump_json({t.habit: (t.chances, t.times, t.cost) for t in tallies}).decode()


def load_habits(stored: str) -> dict[str, StoredTally]:
    return _TALLIES.validate_json(stored)
