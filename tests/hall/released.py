"""A hall that the first release stored, and what that release answered about it."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "cases" / "released-hall"

ANSWERS = json.loads((_FOLDER / "answers.json").read_text(encoding="utf-8"))


def store_released_hall(file):
    """The database as that release left it, but last used today, so that nothing has expired."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript((_FOLDER / "hall.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE tables SET active_at = ?", [time.time()])
        database.execute("UPDATE sessions SET used_at = ?", [time.time()])
    return file
