"""The frames of a move. A viewer hears nothing unless what that viewer may know has changed."""

from collections.abc import Iterable
from typing import Any

from chaguan.bots import roster
from chaguan.bots.base import Roster
from chaguan.hall.table.logic.play import Play
from chaguan.hall.table.logic.table import Table
from chaguan.hall.table.messages.frames import HandFrame
from chaguan.hall.table.service.aids import plain_aids
from chaguan.hall.table.service.viewer import Shown, Viewer, encoded


def show_hand(viewers: Iterable[Viewer], table: Table, play: Play, now: float) -> None:
    hand, turn, dealt = play.hand, play.clocks.turn, play.hand.dealt
    serial, commitment = dealt.serial, dealt.source.commitment if dealt.source else None
    bots = roster(hand.game.name) if table.state.allows_aids and not play.is_over else None
    clock = turn.clock(now) if turn else None
    for viewer in viewers:
        seat, before = table.seat_in_hand(viewer.person, viewer.seat), viewer.shown
        view, decision = hand.view(seat), hand.decision(seat)
        if before and (before.serial != serial or before.seat != seat):
            before = None
        if before and before.turn is turn and before.decision == decision and before.view == view:
            continue
        known = before.history_length if before else 0
        # To the encoder this is the view with less history, and it costs a fraction of making one.
        fields: Any = view.as_dict(history_from=known)
        news = fields["history"]
        viewer.shown = shown = Shown(serial, seat, view, decision, turn, known + len(news))
        if bots and viewer.follows_aids and seat is not None:
            _add_aids(shown, before, news, bots)
        frame = HandFrame(
            serial=serial,
            number=dealt.number,
            stake=dealt.stake,
            commitment=commitment,
            view=fields,
            history_from=known,
            decision=decision,
            clock=clock,
            aids=shown.encoded_aids,
        )
        viewer.send(frame)


def _add_aids(shown: Shown, before: Shown | None, news: tuple[Any, ...], bots: Roster) -> None:
    """Most moves leave them as they were for a seat that only looks on."""
    looks_on = before and before.decision is None and shown.decision is None
    if before and before.aids and looks_on and bots.aids_hold(before.aids, news):
        shown.aids, shown.encoded_aids = before.aids, before.encoded_aids
    else:
        shown.aids = plain_aids(bots, shown.view)
        shown.encoded_aids = encoded(shown.aids)
