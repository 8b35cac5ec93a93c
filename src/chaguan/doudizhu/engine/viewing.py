"""The one door for secrets: a seat's view, from the state and the table."""

from dataclasses import replace
from typing import get_args

from chaguan.core.game import Memory
from chaguan.core.jit import Struct
from chaguan.doudizhu.cards import RANKS
from chaguan.doudizhu.engine.driver import fields_of, stakes
from chaguan.doudizhu.engine.state import CHOOSING_BAODAO, NOBODY, OVER, SILENT, UNLIMITED
from chaguan.doudizhu.engine.suits import Table, high_to_low, of_ranks
from chaguan.doudizhu.plays import ACTIONS, BAODAO_COLLECT, NO_PLAY, PLAYS
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.bill import DoudizhuBill, Multiplier
from chaguan.doudizhu.scoring.payments import itemise
from chaguan.doudizhu.view import DoudizhuPhase, DoudizhuSeat, DoudizhuView, LegalPlay

_PHASES: tuple[DoudizhuPhase, ...] = get_args(DoudizhuPhase)
_LEGAL_PLAYS = {
    action: LegalPlay(action, play.kind, "".join(sorted(play.ranks, key=RANKS.index)))
    for action, play in zip(ACTIONS, PLAYS, strict=False)
}


def bill_of(memory: Memory) -> DoudizhuBill:
    """The bill of a hand that is over, without its cards."""
    state = fields_of(memory)
    scores, landlord = tuple(state["scores"].tolist()), int(state["landlord"])
    if landlord == NOBODY:
        return DoudizhuBill("void", None, (), 0, scores)
    won = bool(state["winner"] == landlord)
    lines, unit = _lines(memory, state, won)
    return DoudizhuBill("landlord" if won else "farmers", landlord, lines, unit, scores)


class Scene:
    """One moment of a hand. What all seats share is worked out once, for all their views."""

    def __init__(self, memory: Memory, table: Table) -> None:
        state = fields_of(memory)
        self.table = table
        self.phase, self.turn = int(state["phase"]), _seat(state["turn"])
        self.landlord = _seat(state["landlord"])
        self.seats = _seats(state, table)
        standing = state["to_beat"] != NO_PLAY
        self.to_beat = table.round[state["leader"]] if standing else None
        self.lines, self.unit = _lines(memory, state, won=True)
        self.bill = None
        if self.phase == OVER:
            hands = tuple(map(high_to_low, table.hands))
            self.bill = replace(bill_of(memory), hands=hands, kitty=high_to_low(table.kitty))

    def view(self, seat: int | None, rules: DoudizhuRules, legal: tuple[str, ...]) -> DoudizhuView:
        table, bill = self.table, self.bill
        is_landlord = seat is not None and seat == self.landlord
        hidden_choice = self.phase == CHOOSING_BAODAO and not is_landlord
        return DoudizhuView(
            game="doudizhu",
            rules=rules,
            seat=seat,
            phase="play" if hidden_choice else _PHASES[self.phase],
            turn=self.turn,
            landlord=self.landlord,
            marked=table.marked,
            seats=self.seats,
            hand=() if seat is None else high_to_low(table.hands[seat]),
            kitty=high_to_low(table.kitty) if is_landlord or bill else None,
            to_beat=self.to_beat,
            multipliers=self.lines,
            unit=self.unit,
            legal_actions=legal,
            legal_plays=tuple(filter(None, map(_LEGAL_PLAYS.get, legal))),
            history=table.history,
            scores=bill.scores if bill else None,
            bill=bill,
        )


def _seat(number: int) -> int | None:
    return None if number == NOBODY else int(number)


def _lines(memory: Memory, state: Struct, won: bool) -> tuple[tuple[Multiplier, ...], int]:
    numbers, unit = stakes(memory, won)
    return itemise(numbers, bool(state["baodao"] == BAODAO_COLLECT)), int(unit)


def _seats(state: Struct, table: Table) -> tuple[DoudizhuSeat, ...]:
    landlord, shown, tanda = int(state["landlord"]), int(state["shown"]), bool(state["tanda"])
    public = zip(state["bids"].tolist(), state["bombs_left"].tolist(), table.hands, strict=True)
    return tuple(
        DoudizhuSeat(
            cards_left=len(hand),
            bid=None if bid == SILENT else bid,
            bombs_left=None if bombs == UNLIMITED else bombs,
            last=table.round[seat],
            shown=of_ranks(hand, shown) if shown and seat == landlord else (),
            open_hand=high_to_low(hand) if tanda and seat == landlord else None,
        )
        for seat, (bid, bombs, hand) in enumerate(public)
    )
