"""The hall's features, through their pages and routes. Each fills the hall with what it needs."""

import random
import time
from collections.abc import AsyncIterator
from functools import partial
from itertools import count, islice

import progress
from circle import found_circle, hands_of
from sqlalchemy import update
from wire import Socket, Visitor

from chaguan.core.registry import NAMES
from chaguan.hall.common.keys import new_key
from chaguan.hall.pads.messages import MAX_COUNTER
from chaguan.hall.points import ledger
from chaguan.hall.puzzles import queries as puzzle_queries
from chaguan.hall.store.schema import circle_members, users
from chaguan.puzzles import bank
from size_cases import inputs
from size_cases.costs import Cost
from size_cases.stage import Stage

CONTEST_ROUNDS, ROUND_HANDS = 6, 8


async def tables(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    _, player = await stage.sign_in()
    for number in range(10 * scale):
        owner = await Visitor(stage.node.port, number).arrive()
        await owner.request("POST", "/api/tables", {"game": NAMES[0], "public": True})
    records = [inputs.hand(name, inputs.MOVES * scale) for name in NAMES]
    with stage.database.begin() as db:
        players = [player, *inputs.store_guests(db, 5 * scale - 1)]
        hands = inputs.store_hands(db, records * 30 * scale, players)
        match = inputs.store_match(db, 100 * scale, player)
    yield await stage.page("Home", f"{10 * scale} rooms", "/", "a[href^='/t/']")
    size = f"{30 * scale} hands"
    yield await stage.page("History, to its end", size, "/history", "a[href^='/replay/']")
    yield await stage.page("Leaderboard", f"{5 * scale} players", "/leaderboard", "tbody tr")
    yield await stage.page("A match's results", f"{100 * scale:,} hands", f"/t/{match}", "tbody tr")
    for name, record, key in zip(NAMES, records, hands, strict=False):
        size = inputs.length(record)
        yield await stage.page(f"Replay, {name}", size, f"/replay/{key}", "[type=range]")
        review = size, f"/review/{key}", "svg[role=img]"
        yield await stage.page(f"First review, {name}", *review, once=True)
        yield await stage.page(f"Stored review, {name}", *review)


async def pads(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    owner, circle, _ = await found_circle(stage.node.port, 4)
    await stage.sign_in(owner)
    hands = 100 * scale - 2 * stage.runs  # a pad holds 1,000
    with stage.database.begin() as db:
        key = inputs.store_pad(db, hands)
    size, page, add = (
        f"{100 * scale:,} hands",
        (f"/pad/{key}", "main ol"),
        partial(_add_hand, owner, key),
    )
    yield await stage.page("Scorer", "", "/score", "main button")
    yield await stage.page("Score pad", size, *page)
    yield await stage.page("Its form for a hand", size, f"/pad/{key}/new", ".question")
    yield await stage.change("A hand added to it", size, *page, add)
    yield await stage.download("Its export", size, f"/api/pads/{key}/csv")
    attach = partial(
        owner.request, "PUT", f"/api/circles/{circle}/pads/{key}", {"users": [None] * 4}
    )
    yield await stage.request("Attaching it to a circle", size, attach)
    yield await stage.change("A hand added to it then", size, *page, add)


async def circles(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    """Every member shows a grade."""
    owner, circle, members = await found_circle(stage.node.port, 20 * scale)
    await stage.sign_in(owner)
    with stage.database.begin() as db:
        ledger.settle(db, list(hands_of(circle, members, 1_000 * scale, days=31)))
        inputs.store_losses(db)
        db.execute(update(circle_members).filter_by(circle_id=circle).values(shows_grade=True))
    yield await stage.page("A circle", f"{len(members)} members", f"/c/{circle}", "li.cluster")
    size, month = f"{1_000 * scale:,} hands", "period=month"
    yield await stage.page("Its month", size, f"/c/{circle}/results?{month}", "[data-match]")
    yield await stage.download(
        "The month's export", size, f"/api/circles/{circle}/results/csv?{month}"
    )


async def contests(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    """At real tables, in the last round, with the contest's page open at every seat."""
    director, _ = await stage.sign_in()
    format = {"game": "wenling", "venue": "pads", "rounds": CONTEST_ROUNDS, "hands": ROUND_HANDS}
    made = await director.request("POST", "/api/contests", {"name": "周六赛", "format": format})
    page = f"/contest/{made['contest']['id']}"
    path, size = f"/api/contests/{made['contest']['id']}", f"{24 * scale} entrants"
    names = [f"选手{number}" for number in range(24 * scale)]
    await director.request("POST", f"{path}/entrants", {"names": names})
    for number in range(1, CONTEST_ROUNDS + 1):
        draw = partial(director.request, "PUT", f"{path}/rounds/{number}")
        drawing = await stage.request("Drawing a contest's last round", size, draw, once=True)
        key = (await director.request("GET", path))["rounds"][-1]["key"]
        await director.request("POST", f"{path}/rounds/{number}/start", {"key": key})
        slips = await director.request("GET", f"{path}/rounds/{number}/slips")
        played = ROUND_HANDS - (number == CONTEST_ROUNDS)
        with stage.database.begin() as db:
            for slip in slips:
                inputs.fill_pad(db, slip["pad"], played)
    yield drawing
    yield await stage.page("The contest", size, page, ".tables")
    yield await stage.page("Its standings, to print", size, f"{page}/sheet", "tbody tr")
    yield await stage.page("Its slips", size, f"{page}/slips", "article img")
    yield await stage.download("Its standings' export", size, f"{path}/csv")
    followers = [Socket(lambda frame: None) for _ in names]
    for number, socket in enumerate(followers):
        await socket.open(Visitor(stage.node.port, number), f"{path}/socket")
    await progress.until_idle(stage.node)
    keys = (slip["pad"] for slip in slips)
    following = size, page, ".tables"
    yield await stage.change(
        "A hand at one of its tables", *following, lambda: _add_hand(director, next(keys))
    )
    renamed = ({"name": f"新名{number}"} for number in count())
    yield await stage.change(
        "An entrant renamed",
        *following,
        lambda: director.request("PATCH", f"{path}/entrants/1", next(renamed)),
    )
    for socket in followers:
        socket.abort()


async def learning(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    _, player = await stage.sign_in()
    with stage.database.begin() as db:
        latest = progress.store_hands(db, player, "wenling", 100 * scale)
        for name in NAMES:
            for puzzle in islice(bank(name).values(), 25 * scale):
                puzzle_queries.save(db, player, puzzle, (), "wrong", time.time() - 10**6)
    size = f"{100 * scale:,} hands"
    yield await stage.page("Progress", size, "/progress?game=wenling", ".chart")
    yield await stage.page(
        "A match's review", size, f"/progress/match/{latest}", "a[href^='/review/']"
    )
    size = f"{50 * scale} answers"
    yield await stage.page("Puzzles", size, "/puzzles", ".kinds")
    for name in NAMES:
        yield await stage.page(f"The next puzzle, {name}", size, f"/puzzles/next/{name}", "p.paper")


async def host(stage: Stage, scale: int) -> AsyncIterator[Cost]:
    _, player = await stage.sign_in()
    with stage.database.begin() as db:
        inputs.store_guests(db, 500 * scale)
        db.execute(update(users).filter_by(id=player).values(host=True))
    yield await stage.page("The host's page", f"{500 * scale:,} people", "/host", "li button")


async def _add_hand(editor: Visitor, key: str) -> None:
    entry = {"facts": inputs.finished_table(random.Random()), "known": MAX_COUNTER}
    await editor.request("PUT", f"/api/pads/{key}/entries/{new_key()}", entry)
