"""Hands, pads and matches, stored as a hall would have stored them."""

import random
import time
from dataclasses import replace
from functools import cache
from typing import Any

from sqlalchemy import Connection, func, insert, literal, select
from wire import any_action

import chaguan
from chaguan.bots.review import judge_name
from chaguan.core.fairness import METHOD, Fairness, commitment_to
from chaguan.core.game import SEATS, Opening
from chaguan.core.registry import NAMES, game_class
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.common.keys import new_key
from chaguan.hall.pads import hands as pad_hands
from chaguan.hall.pads import queries as pad_queries
from chaguan.hall.pads import terms as pad_terms
from chaguan.hall.pads.messages import PadHandChange, PadTerms
from chaguan.hall.points import ledger
from chaguan.hall.store.schema import entries, losses, results
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.snapshot import snapshot
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import Person, Seat, Share, TableState, Tally
from chaguan.hall.table.rows import StoredResult

MOVES = 24  # of a short hand; the longest have up to ten times as many
HANDS_AN_EVENING, DAY = 16, 24 * 3600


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


def store_hands(db: Connection, records: list[dict[str, Any]], players: list[str]) -> list[str]:
    """The first player sits in every hand, and the others take turns."""
    settlements = []
    for number, record in enumerate(records):
        others = [players[1 + (3 * number + seat) % (len(players) - 1)] for seat in range(3)]
        seats = tuple((player, None) for player in (players[0], *others))
        dated = record | {"finished_at": time.time() - number}
        settlements.append(ledger.Settlement(new_key(), new_key(), 1, dated, seats, True))
    ledger.settle(db, settlements)
    return [settlement.hand_id for settlement in settlements]


def store_guests(db: Connection, count: int) -> list[str]:
    guests = [new_key() for _ in range(count)]
    for guest in guests:
        account_queries.add_guest(db, account_queries.User(guest, guest[:8]), new_key())
    return guests


def finished_table(chance: random.Random) -> dict[str, Any]:
    """The facts of a real Wenling hand. They seldom repeat, so they compress as a real pad's do."""
    winner, giver = chance.sample(range(SEATS), 2)
    seats: list[dict[str, Any]] = [{"total": 10 * chance.randrange(1, 9)} for _ in range(SEATS)]
    run, pair = chance.choice(["123", "234", "345", "678"]), chance.choice(["55", "99"])
    seats[winner] = {"hand": f"{run}{pair}m12p456s", "melds": ["pung 7z", "chow 678p"]}
    win = {"seat": winner, "how": "discard", "tile": "3p", "from": giver}
    return {"indicator": "9s", "dealer": chance.randrange(SEATS), "win": win, "seats": seats}


def fill_pad(db: Connection, key: str, hands: int) -> None:
    chance = random.Random(key)
    pad = empty = pad_queries.load(db, key)
    for number in range(1, hands + 1):
        pad = pad_hands.save(pad, number, PadHandChange(facts=finished_table(chance), revision=0))
        pad = replace(pad, version=pad.version + 1)
    dated = (
        replace(hand, entered_at=hand.entered_at - (hands - hand.number) // HANDS_AN_EVENING * DAY)
        for hand in pad.hands
    )
    pad_queries.save(db, empty, replace(pad, hands=tuple(dated)))


def store_pad(db: Connection, hands: int) -> str:
    key = new_key()
    pad_queries.create(db, key, pad_terms.checked(PadTerms(game="wenling", names=list("ABCD"))))
    fill_pad(db, key, hands)
    return key


def store_losses(db: Connection) -> None:
    """As if every seat of every hand had been reviewed."""
    for name in NAMES:
        verdict = literal(judge_name(name)), literal(10), func.abs(entries.c.points), literal("{}")
        seats = select(entries.c.hand_id, entries.c.seat, *verdict).where(entries.c.game == name)
        columns = ["hand_id", "seat", "judge", "decisions", "loss", "habits"]
        db.execute(insert(losses).from_select(columns, seats))


def store_match(db: Connection, hands: int, player: str) -> str:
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
