"""The decisions of a recorded hand: each seat's view, and the action that it took."""

from dataclasses import dataclass
from typing import Any

from chaguan.core import checks
from chaguan.core.game import Game, View, checked_seat
from chaguan.core.registry import replay
from chaguan.verification import stake_of


@dataclass(frozen=True, slots=True)
class Decision:
    """All that the coach is told. It holds neither a hidden card nor how the hand ended."""

    number: int  # among the record's actions, from 1
    seat: int
    view: View
    action: str  # as the view lists it
    stake: int


def decisions(record: object, seat: int | None = None) -> list[Decision]:
    """One for each action of a record, or for each of one seat's."""
    only = None if seat is None else checked_seat(seat)
    actions = replay(record).actions
    game, stake = replay(record, upto=0), stake_of(checks.mapping(record, "the record"))
    found = []
    for number, (actor, action) in enumerate(actions, 1):
        if only in (None, actor):
            listed = as_listed(game, actor, action)
            found.append(Decision(number, actor, game.view(actor), listed, stake))
        game.play(actor, action)
    return found


def as_listed(game: Game[Any], seat: int, action: str) -> str:
    """A record may say more than the rules need, such as the suits of the cards."""
    legal = game.legal_actions(seat)
    if action in legal:
        return action
    outcome = _state_after(game, seat, action)
    return next(each for each in legal if _state_after(game, seat, each) == outcome)


def _state_after(game: Game[Any], seat: int, action: str) -> bytes:
    twin = game.copy()
    twin.play(seat, action)
    return twin.memory.tobytes()
