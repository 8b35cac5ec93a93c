"""The course of a match: dealing a hand, settling it, ending, and starting again."""

import math
import time

from chaguan.core.fairness import METHOD, Fairness, commitment_to
from chaguan.core.game import SEATS
from chaguan.core.match import MAX_HANDS
from chaguan.core.registry import game_class, game_spec
from chaguan.hall.common.keys import new_key
from chaguan.hall.points.ledger import Settlement
from chaguan.hall.table.logic import contest_play, seating
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.play import Play
from chaguan.hall.table.models import Dealt, Position, Share, StoredDealSource, TableState, Tally
from chaguan.hall.table.rows import StoredResult


def deal(state: TableState, contributions: tuple[str, ...], game_services: GameServices) -> Dealt:
    if state.phase == "waiting":
        state.tally = Tally()
    state.tally.opening = opening = contest_play.opening(state)
    position, source = state.practice, None
    if position is None:
        fairness = Fairness(state.secret, contributions)
        position = Position(
            deal=game_services.deal(game_class(state.options.game), fairness, opening),
            stake=state.options.stake * opening.multiplier,
        )
        source = StoredDealSource(
            method=METHOD,
            commitment=commitment_to(state.secret),
            secret=state.secret,
            contributions=contributions,
            dealer=opening.dealer,
        )
    state.deals += 1
    state.dealt = Dealt(
        serial=state.deals,
        number=state.tally.hands + 1,
        stake=position.stake,
        position=position,
        source=source,
    )
    state.secret = contest_play.next_secret(state)
    state.phase = "playing"
    for _, seat in state.people():
        seat.ready, seat.vote, seat.resumed_by = False, None, set()
        seat.autopilot_moves = 0
    return state.dealt


def settle(state: TableState, play: Play) -> tuple[StoredResult, Settlement | None]:
    """Count a finished hand in the match. Unless it was practice, the ledger gets it too."""
    dealt, game = play.hand.dealt, play.hand.game
    assert game.scores is not None
    scores = tuple(dealt.stake * score for score in game.scores)
    settlement = None
    if dealt.source:
        record = {
            **game.record(),
            "stake": dealt.stake,
            "scores": scores,
            "fairness": dealt.source.model_dump(),
            "finished_at": time.time(),
        }
        seats = tuple((s.person.id if s.person else None, s.level) for s in state.seats if s)
        counts = game_spec(game.name).counted(game.view(None).bill) if state.circle else ()
        settlement = Settlement(
            hand_id=new_key(),
            table_id=state.id,
            serial=dealt.serial,
            record=record,
            seats=seats,
            ranked=_is_ranked(state),
            winners=game.winners,
            first_serial=dealt.serial - dealt.number + 1,
            circle_id=state.circle,
            counts=tuple(counts),
            deal_set=state.deal_set,
            away=contest_play.away(state),
            own_moves=tuple(play.own_moves(seat, user) for seat, (user, _) in enumerate(seats)),
        )
    result = StoredResult(
        number=dealt.number,
        id=settlement.hand_id if settlement else None,
        stake=dealt.stake,
        scores=scores,
        players=tuple(_credit(state, seat, score) for seat, score in enumerate(scores)),
    )
    tally = state.tally
    tally.hands += 1
    tally.totals = tuple(a + b for a, b in zip(tally.totals, scores, strict=True))
    tally.opening = game.next_opening(tally.opening, game.winner, game.rules)
    all_passed = game.winner is None and len(game.actions) <= SEATS
    state.unplayed = state.unplayed + 1 if all_passed else 0
    state.voided = False
    if tally.hands == (state.options.hands or MAX_HANDS):
        state.phase, state.paused = "finished", False
    else:
        state.phase = "between"
    seating.change_over(state)
    return result, settlement


def end(state: TableState) -> None:
    """Stop early. A hand in play is void."""
    if state.phase == "playing":
        state.dealt = None
        state.unplayed += 1
    state.phase, state.paused = "finished", False
    seating.change_over(state)
    for _, seat in state.people():
        seat.ready = False


def seconds_left(state: TableState, wall_time: float) -> float:
    """Until the match's end time, after which no more hands are dealt."""
    ends_at = state.options.ends_at
    return math.inf if ends_at is None else ends_at - wall_time


def discard_hand(state: TableState) -> None:
    """Give up a stored hand that the engine no longer accepts, and go on to the next."""
    state.dealt = None
    if state.phase == "playing":
        state.phase, state.voided = "between", True
        seating.change_over(state)
    for person, seat in list(state.people()):
        if state.practice:  # it would be dealt the same again
            seating.leave(state, person)
        elif state.phase == "between":
            seat.ready = True


def start_again(state: TableState, wall_time: float) -> None:
    """A quick match deals unasked, so only those who asked for it keep their seats."""
    state.phase = "waiting"
    if seconds_left(state, wall_time) <= 0:
        state.options = state.options.model_copy(update={"ends_at": None})
    for person, seat in list(state.people()):
        seat.autopilot, seat.vote = False, None
        if state.kind == "quick" and not seat.ready:
            seating.leave(state, person)


def place_of(state: TableState, number: int) -> int | None:
    """Where the tally counts whoever has this seat, if they have played in the match."""
    seat, shares = state.seats[number], state.tally.shares
    if seat and seat.person:
        places = state.tally.places_of(seat.person)
        return min(places, key=lambda place: shares[place].seat != number, default=None)
    if seat is None:
        return None
    bot = seat.level, number
    return next((n for n, share in enumerate(shares) if (share.level, share.seat) == bot), None)


def _is_ranked(state: TableState) -> bool:
    """Friends in a room could feed each other points. A quick match has no hints or house rules."""
    people = {person.id for person, _ in state.people() if not person.bot}
    return state.kind == "quick" and len(people) == SEATS


def _credit(state: TableState, number: int, score: int) -> int:
    seat, shares = state.seats[number], state.tally.shares
    assert seat
    if (place := place_of(state, number)) is None:
        place = len(shares)
        shares.append(Share(person=seat.person, level=seat.level, seat=number))
    shares[place].seat = number
    shares[place].hands += 1
    shares[place].total += score
    return place
