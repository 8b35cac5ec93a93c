"""How strong the Dou Dizhu expert is, and how right its prices are.

Each part plays numbered deals, and adds a line for each to its log, so a longer run carries on from
a shorter one. Version 0.1.0's expert plays from an installation of its own, whose Python is given.
"""

import argparse
import json
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from timing import machine

import chaguan
from chaguan.bots.arena.contest import Estimate
from chaguan.bots.doudizhu.expert.determinize import Deals, sample_deals
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.search import try_actions
from chaguan.bots.doudizhu.expert.stakes import scale_of
from chaguan.bots.doudizhu.expert.tables import position_in
from chaguan.bots.doudizhu.expert.weights import shipped_network
from chaguan.bots.doudizhu.heuristic.split import new_scratch
from chaguan.core import rng
from chaguan.core.game import SEATS
from chaguan.doudizhu.engine.blanking import memory_of, numbered

Game = chaguan.Game[Any]
Player = Callable[[Game], str]
Row = dict[str, float]

REFERENCE_DEALS, REFERENCE_MOVES = 48, 24
SERVE_THE_EXPERT = """
import json, sys, chaguan
if chaguan.__file__ == sys.argv[1]:
    sys.exit("that Python imports this checkout, and not version 0.1.0")
for line in sys.stdin:
    seed, rules, actions = json.loads(line)
    game = chaguan.new_game("doudizhu", seed, rules=rules)
    for seat, action in actions:
        game.play(seat, action)
    expert = chaguan.new_bot("doudizhu", "expert", seed)
    print(expert.choose(game.view(game.waiting[0])), flush=True)
"""


def turn_of(game: Game) -> Any:
    return game.view(game.waiting[0])


def player(bot: Any) -> Player:
    return lambda game: bot.choose(turn_of(game))


NORMAL, UNSEARCHED = player(chaguan.new_bot("doudizhu", "normal")), player(Expert(effort=0))


@dataclass
class Deal:
    seed: int
    rules: dict[str, Any]
    ask_released: Callable[[str], str]

    def game(self) -> Game:
        return chaguan.new_game("doudizhu", self.seed, rules=self.rules)

    def released(self, game: Game) -> str:
        if len(actions := turn_of(game).legal_actions) == 1:
            return str(actions[0])
        return self.ask_released(json.dumps([self.seed, self.rules, game.actions]))


def call(game: Game, others: Player, seat: int | None = None, own: Player = NORMAL) -> Game:
    while game.waiting and turn_of(game).phase != "play":
        game.play(game.waiting[0], (own if game.waiting[0] == seat else others)(game))
    return game


def finish(game: Game, others: Player, seat: int, own: Player) -> float:
    """That seat's score."""
    while (scores := game.scores) is None:
        game.play(game.waiting[0], (own if game.waiting[0] == seat else others)(game))
    return scores[seat]


def mirrored(deal: Deal, opponent: Player) -> Row:
    """As the arena's `sides`: `normal` bids for all, and each bot then plays each side."""
    game, times = call(deal.game(), NORMAL), []
    if not game.waiting:
        return {"wins": 0.5, "points": 0}

    def expert(game: Game) -> str:
        view, started = turn_of(game), time.process_time()
        action = Expert(deal.seed).choose(view)
        if len(view.legal_actions) > 1:
            times.append(1000 * (time.process_time() - started))
        return action

    landlord, twin = game.waiting[0], game.copy()
    ours, theirs = (
        finish(game, opponent, landlord, expert),
        finish(twin, expert, landlord, opponent),
    )
    wins = ((landlord in game.winners) + (landlord not in twin.winners)) / 2
    return {"wins": wins, "points": (ours - theirs) / 2, "ms a choice": float(np.mean(times))}


def calls(deal: Deal, table: Player) -> Row:
    """One seat calls as each expert would. Its cards are played by the network alone."""
    seat, expert = deal.seed % SEATS, player(Expert(deal.seed))
    games = [call(deal.game(), table, seat, each) for each in (expert, deal.released)]
    if games[0].actions == games[1].actions:
        return {"gain": 0}
    ours, theirs = (finish(game, table, seat, UNSEARCHED) for game in games)
    return {"gain": ours - theirs}


def prices(deal: Deal, cards: Player) -> Row:
    """Four experts call. What the landlord makes, against the price of its bid."""
    game, expert = deal.game(), Expert(deal.seed)
    priced: dict[int | None, float] = {}
    while game.waiting and (view := turn_of(game)).phase != "play":
        best = expert.appraise(view)[0]
        priced.setdefault(view.seat, best.expected)
        game.play(view.seat, best.action)
    made = [action for _, action in game.actions]
    row: Row = {"first bids 3": made[0] == "bid 3", "tanda": "tanda" in made}
    if bidders := [seat for seat, action in game.actions if action.startswith("bid")]:
        score, price = finish(game, cards, bidders[-1], cards), priced[bidders[-1]]
        row |= {
            "wins": bidders[-1] in game.winners,
            "priced": price,
            "made - priced": score - price,
        }
    return row


def noise(deal: Deal, in_play: bool) -> Row:
    """At one decision, another action's gap from the best, against that of fresh, longer playouts.

    Squares are in the decision's swings. The error's leaves out the playouts' own variance.
    """
    game, chance, decisions = deal.game(), random.Random(deal.seed), []
    while game.waiting and (in_play or turn_of(game).phase != "play"):
        if len((view := turn_of(game)).legal_actions) > 1 and (view.phase == "play") == in_play:
            decisions.append((view, game.memory.copy()))
        game.play(view.seat, UNSEARCHED(game))
    if not decisions:
        return {}
    view, true = chance.choice(decisions)
    best, *others = Expert(deal.seed).appraise(view)
    other = chance.choice([others[0], chance.choice(others)])

    network, position, scratch = shipped_network(), position_in(memory_of(view)), new_scratch()
    sampled = sample_deals(network, position, REFERENCE_DEALS, rng.generator(deal.seed), scratch)
    states = np.append(sampled.states, position_in(true))
    deals = Deals(states, as_normal=np.zeros((len(states), SEATS), np.bool_))
    actions, swing = numbered([best.action, other.action]), scale_of(position)[1]
    points = try_actions(network, deals, actions, REFERENCE_MOVES, scratch)
    *errors, on_true_deal = (best.expected - other.expected - (points[0] - points[1])) / swing
    square = float(np.mean(errors) ** 2 - np.var(errors, ddof=1) / len(errors))
    row = {"error squared": square, "noise squared": (other.noise / swing) ** 2}
    return row | {
        "gap - true deal's": on_true_deal,
        "price - true deal's": (best.expected - points[0, -1]) / swing,
    }


PARTS: dict[str, Callable[[Deal], Row]] = {
    "against-released": lambda deal: mirrored(deal, deal.released),
    "against-normal": lambda deal: mirrored(deal, NORMAL),
    "calls-at-strong-tables": lambda deal: calls(deal, UNSEARCHED),
    "calls-at-weak-tables": lambda deal: calls(deal, NORMAL),
    "prices": lambda deal: prices(deal, player(Expert(deal.seed))),
    "prices-unsearched": lambda deal: prices(deal, UNSEARCHED),
    "noise-in-play": lambda deal: noise(deal, in_play=True),
    "noise-in-calls": lambda deal: noise(deal, in_play=False),
}


@contextmanager
def released_expert(python: str) -> Iterator[Callable[[str], str]]:
    command, pipe = [python, "-c", SERVE_THE_EXPERT, chaguan.__file__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as server:

        def ask(line: str) -> str:
            assert server.stdin
            assert server.stdout
            print(line, file=server.stdin, flush=True)
            return server.stdout.readline().strip()

        yield ask


def rows_in(log: Path) -> list[Row]:
    return [json.loads(line) for line in log.read_text("utf-8").splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", help="the Python that has version 0.1.0")
    parser.add_argument("logs", type=Path, help="a folder, for one seed and one set of rules")
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    options = parser.parse_args()
    options.logs.mkdir(parents=True, exist_ok=True)
    print(machine())
    with released_expert(options.released) as ask:
        for part in options.parts:
            with (log := options.logs / f"{part}.jsonl").open("a", encoding="utf-8") as lines:
                for number in range(len(rows_in(log)), options.deals):
                    row = PARTS[part](Deal(options.seed + number, options.rules, ask))
                    print(json.dumps(row), file=lines, flush=True)
            rows = rows_in(log)
            print(f"{part}, {len(rows)} deals")
            for name in dict.fromkeys(name for row in rows for name in row):
                found = Estimate.of(np.array([row[name] for row in rows if name in row], float))
                print(f"  {name}: {found.mean:.4f} ({found.low:.4f} to {found.high:.4f})")


if __name__ == "__main__":
    main()
