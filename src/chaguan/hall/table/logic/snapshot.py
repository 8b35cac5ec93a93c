"""A table's row in the database, made from its state."""

from typing import Any

from chaguan.hall.table.models import Seat, Share, TableState
from chaguan.hall.table.rows import Listing, Snapshot, StoredPlayer, StoredSummary


def player(seat: Seat | Share) -> dict[str, Any]:
    """The fields of a `StoredPlayer`, with which the messages about players also begin."""
    if person := seat.person:
        return {"name": person.name, "bot": person.bot, "level": None, "face": person.face}
    return {"name": "", "bot": True, "level": seat.level}


def snapshot(state: TableState) -> Snapshot:
    summary = StoredSummary(
        id=state.id,
        kind=state.kind,
        circle=state.circle,
        contest=state.contest,
        options=state.options,
        phase=state.phase,
        seats=tuple(StoredPlayer(**player(seat)) if seat else None for seat in state.seats),
        hands_played=0 if state.phase == "waiting" else state.tally.hands,
    )
    members = state.members()
    users = {user: user in members for user in state.named()}
    texts = state.model_dump_json(), summary.model_dump_json()
    return Snapshot(*texts, _listing(state), users, _next_deal(state))


def _next_deal(state: TableState) -> int | None:
    if state.deal_set is None or state.phase == "finished":
        return None
    return state.deals if state.phase == "playing" else state.deals + 1


def _listing(state: TableState) -> Listing | None:
    if state.holds_its_players:
        return "contest"
    if state.circle:
        return "circle_match" if state.under_way else "circle_idle"
    if state.kind == "quick":
        return "quick" if state.phase == "waiting" and None in state.seats else None
    return "public" if state.options.public and state.phase != "finished" else None
