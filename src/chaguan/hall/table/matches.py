"""The course of a match: dealing a hand, settling it, ending, and starting again."""

import secrets
import time
from typing import Any

from chaguan.fairness import Fairness, commitment_to, new_secret
from chaguan.game import SEATS, Game
from chaguan.hall.house import House
from chaguan.hall.keys import new_key
from chaguan.hall.protocol.api import DealSource
from chaguan.hall.store.ledger import Settlement
from chaguan.hall.table import seating
from chaguan.hall.table.presence import Presence
from chaguan.hall.table.state import Dealt, Position, Result, TableState


def deal(state: TableState, contributions: tuple[str, ...], house: House) -> Dealt:
    match = state.match()
    position, source = state.practice, None
    if position is None:
        fairness = Fairness(state.secret, contributions)
        position = Position(deal=house.deal(match.game, fairness, match.opening))
        source = DealSource(
            commitment=commitment_to(state.secret),
            secret=state.secret,
            contributions=contributions,
            dealer=match.opening.dealer,
        )
    state.deals += 1
    state.dealt = Dealt(
        serial=state.deals,
        number=len(state.results) + 1,
        stake=match.stake,
        position=position,
        source=source,
    )
    state.secret = new_secret()
    state.phase = "playing"
    for _, seat in state.people():
        seat.ready = seat.votes_to_end = False
    return state.dealt


def settle(state: TableState, dealt: Dealt, game: Game[Any]) -> Settlement | None:
    """Count a finished hand in the match, and return what the ledger needs, if it is scored."""
    assert game.scores is not None
    settlement = None
    if dealt.source:
        record = {
            **game.record(),
            "stake": dealt.stake,
            "scores": [dealt.stake * score for score in game.scores],
            "fairness": dealt.source.model_dump(),
            "finished_at": time.time(),
        }
        seats = tuple((s.person.id if s.person else None, s.level) for s in state.seats if s)
        ranked = sum(not person.bot for person, _ in state.people()) == SEATS
        settlement = Settlement(new_key(), state.id, dealt.serial, record, seats, ranked)
    hand_id = settlement.hand_id if settlement else None
    state.results.append(
        Result(hand_id=hand_id, stake=dealt.stake, scores=game.scores, winner=game.winner)
    )
    state.phase = "finished" if state.match().over else "between"
    seating.change_over(state)
    return settlement


def end(state: TableState) -> None:
    """Stop early. A hand in play is void."""
    if state.phase == "playing":
        state.dealt = None
    state.phase, state.paused = "finished", False
    seating.change_over(state)
    for _, seat in state.people():
        seat.ready = False


def start_again(state: TableState, presence: Presence) -> None:
    """Those who have gone lose their seats, so that an absent owner cannot block the room."""
    state.phase = "waiting"
    for person, seat in list(state.people()):
        if not seat.ready and person not in presence:
            seating.leave(state, person)
    state.results = []
    state.first_dealer = secrets.randbelow(SEATS)
    for _, seat in state.people():
        seat.autopilot = seat.votes_to_end = False
