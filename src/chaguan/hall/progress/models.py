"""The JSON in a row of `losses`."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from chaguan.bots.review import HabitTally

_TALLIES = TypeAdapter(dict[str, tuple[int, int, float]])  # by habit: chances, times and cost


def dump_habits(tallies: Iterable[HabitTally]) -> str:
    return _TALLIES.dump_json({t.habit: (t.chances, t.times, t.cost) for t in tallies}).decode()


def load_habits(stored: str) -> list[HabitTally]:
    return [HabitTally(habit, *tally) for habit, tally in _TALLIES.validate_json(stored).items()]
