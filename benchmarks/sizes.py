"""What each page, command and library call costs on a usual input, and on ten times as much.

    python benchmarks/sizes.py [--only pages|commands|calls] [--runs 3]

Times are processor time, the least of the runs. A page's is that of the browser's main thread and
of the hall together. Pages need the built client, and Chromium on PATH.
"""

import argparse
import asyncio
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from nodes import Node
from playwright.async_api import Browser, Page, async_playwright
from timing import machine
from wire import Visitor, any_action

import chaguan
from chaguan import wenling
from chaguan.core.fairness import METHOD, Fairness, commitment_to
from chaguan.core.game import SEATS, Opening
from chaguan.core.registry import NAMES, game_class
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.settings import Settings
from chaguan.hall.pads import hands as pad_hands
from chaguan.hall.pads import queries as pad_queries
from chaguan.hall.pads import terms as pad_terms
from chaguan.hall.pads.messages import PadHandChange, PadTerms
from chaguan.hall.points import ledger
from chaguan.hall.store.engines import open_engine
from chaguan.hall.store.schema import results
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import Person, Seat, Share, TableState, Tally
from chaguan.hall.table.rows import StoredResult

Costs = dict[tuple[str, str], float]
"""Seconds, by what was done and to how much."""

SCALES = (1, 10)
MOVES = 24  # of a short hand; the longest have up to ten times as many
BOT = {"name": "", "bot": True, "level": "easy"}
TABLE = {
    "indicator": "9s",
    "dealer": 1,
    "win": {"seat": 0, "how": "discard", "tile": "3p", "from": 2},
    "seats": [{"hand": "12355m12p456s", "melds": ["pung 7z", "chow 678p"]}, *[{"total": 10}] * 3],
}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "locale": "en"}
# In the page itself, since Playwright's own searches would count as the page's work.
READ_TO_THE_END = """async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const older = document.querySelector('section > ul + button');
    const listed = () => document.querySelectorAll('[data-match]').length;
    while (location.pathname === '/history' && older.isConnected) {
        const known = listed();
        older.click();
        do await painted(); while (older.isConnected && listed() === known);
    }
    await painted();
}"""


@cache
def hand(name: str, moves: int) -> dict[str, Any]:
    """A hall's record of the hand that is nearest to this length, among many."""
    random.seed(0)
    games, bot = {}, chaguan.new_bot(name)
    for number in range(400):
        secret = f"{number:064x}"
        deal = Fairness(secret, ("",) * SEATS).deal(game_class(name), Opening(0))
        game = games[secret] = chaguan.new_game(name, deal=deal)
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            game.play(seat, any_action(view.legal_actions) if number % 2 else bot.choose(view))
    secret, game = min(games.items(), key=lambda each: abs(len(each[1].actions) - moves))
    source = {"method": METHOD, "commitment": commitment_to(secret), "secret": secret}
    fairness = source | {"contributions": [""] * SEATS, "dealer": 0}
    return {**game.record(), "stake": 1, "scores": game.scores, "fairness": fairness}


def length(record: dict[str, Any]) -> str:
    return f"{len(record['actions'])} moves"


def store_hands(db: Any, records: list[dict[str, Any]], players: list[str]) -> list[str]:
    """The first player sits in every hand, and the others take turns."""
    settlements = []
    for number, record in enumerate(records):
        others = [players[1 + (3 * number + seat) % (len(players) - 1)] for seat in range(3)]
        seats = tuple((player, None) for player in (players[0], *others))
        dated = record | {"finished_at": time.time() - number}
        settlements.append(ledger.Settlement(new_key(), new_key(), 1, dated, seats, True))
    ledger.settle(db, settlements)
    return [settlement.hand_id for settlement in settlements]


def store_guests(db: Any, count: int) -> list[str]:
    guests = [new_key() for _ in range(count)]
    for guest in guests:
        account_queries.add_guest(db, account_queries.User(guest, guest[:8]), new_key())
    return guests


def store_pad(db: Any, hands: int) -> str:
    key = new_key()
    pad_queries.create(db, key, pad_terms.checked(PadTerms(game="wenling", names=list("ABCD"))))
    pad = empty = pad_queries.load(db, key)
    for number in range(1, hands + 1):
        pad = pad_hands.save(pad, number, PadHandChange(facts=TABLE, revision=0))
    pad_queries.save(db, empty, pad)
    return key


def store_match(db: Any, hands: int, player: str) -> str:
    seats = [Seat(person=Person(id=player, name="A")), *[Seat(level="easy")] * 3]
    scores = (3, -1, -1, -1)
    shares = [
        Share(person=seat.person, level=seat.level, seat=number, hands=hands, total=hands * score)
        for number, (seat, score) in enumerate(zip(seats, scores, strict=True))
    ]
    state = TableState(
        kind="solo",
        options=seating.checked(Options(game="doudizhu", hands=None)),
        owner=player,
        seats=seats,
        phase="finished",
        tally=Tally(hands=hands, totals=tuple(share.total for share in shares), shares=shares),
    )
    table_queries.add(db, state.id, None, "gone", snapshot(state))
    for number in range(1, hands + 1):
        result = StoredResult(number=number, id=new_key(), stake=1, scores=scores, players=range(4))
        row = {"table_id": state.id, "number": number, "result": result.model_dump_json()}
        db.execute(results.insert(), row)
    table_queries.release(db, state.id, "gone")
    return state.id


def visits(data: str, player: str, scale: int) -> Iterator[tuple[str, str, str, str]]:
    """Fill a hall, and give each page's name, size and path, and what shows once it is ready."""
    records = [hand(name, MOVES * scale) for name in NAMES]
    with open_engine(Settings(data=data)).begin() as db:
        players = [player, *store_guests(db, 5 * scale - 1)]
        hands = store_hands(db, records * 30 * scale, players)
        sheets = {count: store_pad(db, count) for count in (16 * scale, 100 * scale)}
        matches = {count: store_match(db, count, player) for count in (8 * scale, 100 * scale)}
    yield "Home", f"{10 * scale} rooms", "/", "a[href^='/t/']"
    yield "History, to its end", f"{30 * scale} hands", "/history", "a[href^='/replay/']"
    yield "Leaderboard", f"{5 * scale} players", "/leaderboard", "tbody tr"
    for name, record, key in zip(NAMES, records, hands, strict=False):
        yield f"Replay, {name}", length(record), f"/replay/{key}", "[type=range]"
        yield f"Review, {name}", length(record), f"/review/{key}", "svg[role=img]"
    yield "Scorer", "", "/score", "main button"
    for title, (count, key) in zip(("Score pad", "Long score pad"), sheets.items(), strict=True):
        yield title, f"{count:,} hands", f"/pad/{key}", "ol button"
    for title, (count, key) in zip(("Results", "Long results"), matches.items(), strict=True):
        yield title, f"{count:,} hands", f"/t/{key}", "tbody tr"


async def open_page(page: Page, url: str, ready: str) -> float:
    """The main thread's seconds until all of the page is painted."""
    meter = await page.context.new_cdp_session(page)
    await meter.send("Performance.enable", {"timeDomain": "threadTicks"})
    await page.goto(url)
    await page.wait_for_selector(ready, state="attached")
    await page.evaluate(READ_TO_THE_END)
    metrics = (await meter.send("Performance.getMetrics"))["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


async def page_costs(browser: Browser, scale: int, runs: int) -> Costs:
    costs = {}
    with tempfile.TemporaryDirectory() as data:
        async with Node(f"--data={data}") as node:
            for number in range(10 * scale):
                owner = await Visitor(node.port, number).arrive()
                await owner.request("POST", "/api/tables", {"game": NAMES[0], "public": True})
            hall = f"http://127.0.0.1:{node.port}"
            context = await browser.new_context(**PHONE)
            await context.request.post(f"{hall}/api/session", data={})
            player = (await (await context.request.get(f"{hall}/api/me")).json())["id"]
            for name, size, path, ready in visits(data, player, scale):
                spent = []
                # The hall keeps a review, so only its first run counts.
                for _ in range(1 if name.startswith("Review") else runs):
                    page, before = await context.new_page(), node.cpu_seconds()
                    drawing = await open_page(page, hall + path, ready)
                    spent.append(drawing + node.cpu_seconds() - before)
                    await page.close()
                costs[name, size] = min(spent)
            await context.close()
    return costs


def pages(scale: int, runs: int) -> Costs:
    async def browse() -> Costs:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            return await page_costs(browser, scale, runs)

    return asyncio.run(browse())


def command_lines(folder: Path, scale: int) -> Iterator[tuple[str, str, str]]:
    """Fill a folder, and give each command's name, size and line. Those write only into `out`."""
    (folder / "table").write_text(json.dumps(TABLE))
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
    yield "`reset-password`", size, "reset-password auntie --data ."


def commands(scale: int, runs: int) -> Costs:
    def run(line: str) -> float:
        shutil.rmtree(Path(folder, "out"), ignore_errors=True)
        before = os.times()
        words = [sys.executable, "-m", "chaguan", *line.split()]
        subprocess.run(words, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return sum(os.times()[2:4]) - sum(before[2:4])

    with tempfile.TemporaryDirectory() as folder:
        lines = command_lines(Path(folder), scale)
        return {(name, size): min(run(line) for _ in range(runs)) for name, size, line in lines}


def play_match(hands: int) -> None:
    match = chaguan.Match("wenling", hands, seed=0)
    while not match.over:
        game = match.deal()
        while game.waiting:
            game.play(seat := game.waiting[0], game.legal_actions(seat)[0])
        match.settle(game)


def play_episodes(episodes: int) -> None:
    env = chaguan.env("wenling")
    for seed in range(episodes):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            env.step(None if ended else seen["action_mask"].argmax())


def step_batch(name: str, games: int) -> None:
    batch = chaguan.BatchEnv(name, games, threads=1)
    batch.reset(seed=0)
    for _ in range(20):
        batch.step(batch.sample())


def library_calls(scale: int) -> Iterator[tuple[str, str, Callable[[], object]]]:
    for name in NAMES:
        record, games = hand(name, MOVES * scale), 4_096 * scale
        yield f"`replay`, {name}", length(record), partial(chaguan.replay, record)
        yield f"`simulate`, {name}", f"{games:,} games", partial(chaguan.simulate, name, games)
        yield f"`BatchEnv`, 20 steps, {name}", f"{games:,} games", partial(step_batch, name, games)
    yield "`Match`", f"{16 * scale} hands", partial(play_match, 16 * scale)
    yield "`env`", f"{16 * scale} hands", partial(play_episodes, 16 * scale)
    counts = np.tile(np.arange(34) % 2, (100_000 * scale, 1))
    for rows in counts.astype(np.int8), counts, counts[: len(counts) // 100].tolist():
        name = f"`shanten_batch`, {getattr(rows, 'dtype', 'lists')}"
        yield name, f"{len(rows):,} hands", partial(wenling.shanten_batch, rows)


def calls(scale: int, runs: int) -> Costs:
    def run(call: Callable[[], object]) -> float:
        before = time.process_time()
        call()
        return time.process_time() - before

    def start(code: str) -> float:
        script = f"import chaguan, time; {code}; print(time.process_time())"
        return float(subprocess.check_output([sys.executable, "-c", script]))

    firsts = {"Python, and `import chaguan`": "pass"}
    firsts |= {f"The same, and `new_game`, {name}": f"chaguan.new_game({name!r})" for name in NAMES}
    costs = {(name, ""): min(start(code) for _ in range(runs)) for name, code in firsts.items()}
    for name, size, call in library_calls(scale):
        call()  # compile and load
        costs[name, size] = min(run(call) for _ in range(runs))
    return costs


def shown(seconds: float) -> str:
    return f"{float(f'{seconds * 1e3:.2g}'):,g}"


def main() -> None:
    parts = {part.__name__: part for part in (pages, commands, calls)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(machine())
    for title in [options.only] if options.only else parts:
        usual, larger = (parts[title](scale, options.runs).items() for scale in SCALES)
        print(f"\n| {title.capitalize()} | Usual | ms | Larger | ms |")
        print("| --- | --: | --: | --: | --: |")
        for ((name, size), cost), ((_, more), dearer) in zip(usual, larger, strict=True):
            print(f"| {name} | {size} | {shown(cost)} | {more} | {shown(dearer) if more else ''} |")


if __name__ == "__main__":
    main()
