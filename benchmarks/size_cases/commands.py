"""The commands, each with its start."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from chaguan.core.game import SEATS
from chaguan.core.registry import NAMES
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.common.settings import Settings
from chaguan.hall.store.engines import open_engine
from size_cases.costs import Cost
from size_cases.inputs import MOVES, finished_table, hand, length, store_guests, store_hands

BOT = {"name": "", "bot": True, "level": "easy"}


def command_lines(folder: Path, scale: int) -> Iterator[tuple[str, str, str]]:
    """Fill a folder, and give each command's name, size and line. Those write only into `out`."""
    (folder / "table").write_text(json.dumps(finished_table(random.Random(0))))
    yield "`--help`", "", "--help"
    yield "`score`", "", "score table"
    for name in NAMES:
        record = hand(name, MOVES * scale) | {"players": [BOT] * SEATS}
        (folder / name).write_text(json.dumps(record))
        yield f"`verify`, {name}", length(record), f"verify {name}"
        yield f"`review`, {name}", length(record), f"review {name}"
        contest = f"arena {name} normal easy --workers 1 --deals {20 * scale}"
        yield f"`arena`, {name}", f"{20 * scale} deals", contest

    with open_engine(Settings(data=folder)).begin() as db:
        players = store_guests(db, 100 * scale)
        account_queries.register(db, players[0], "auntie", "")
        store_hands(db, [hand(NAMES[0], 100)] * 5_000 * scale, players)
    size = f"{5_000 * scale:,} hands"
    yield "`backup`", size, "backup out/copy --data ."
    yield "`restore`", size, "restore hall.sqlite3 --data out"
    yield "`export`", size, "export out/hands.jsonl --data ."
    yield "`reset-password`", size, "reset-password auntie --data ."


def commands(scale: int, runs: int) -> list[Cost]:
    def run(line: str) -> float:
        shutil.rmtree(Path(folder, "out"), ignore_errors=True)
        before = os.times()
        words = [sys.executable, "-m", "chaguan", *line.split()]
        subprocess.run(words, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return sum(os.times()[2:4]) - sum(before[2:4])

    with tempfile.TemporaryDirectory() as folder:
        lines = command_lines(Path(folder), scale)
        return [Cost(name, size, min(run(line) for _ in range(runs))) for name, size, line in lines]
