"""A table's results leave its state, and name who played them, as the ledger has it."""

import json
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, Text, text, true

revision = "0004"
down_revision = "0003"

_PLAYED = text(
    "SELECT entries.user_id, users.nickname, users.bot, entries.level FROM entries"
    " LEFT JOIN users ON users.id = entries.user_id WHERE hand_id = :hand ORDER BY seat"
)
_NAME = text("SELECT nickname FROM users WHERE id = :id")
_ADD_RESULT = text("INSERT INTO results (table_id, number, result) VALUES (:id, :number, :result)")
_ADD_FORMER = text(
    "INSERT INTO members (table_id, user_id, seated) VALUES (:id, :user, false)"
    " ON CONFLICT DO NOTHING"
)


def upgrade() -> None:
    op.add_column("members", Column("seated", Boolean, nullable=False, server_default=true()))
    op.create_table(
        "results",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("result", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    for table, stored in connection.execute(text("SELECT id, state FROM tables")).all():
        state = _converted(connection, table, json.loads(stored))
        row = {"id": table, "state": _json(state)}
        connection.execute(text("UPDATE tables SET state = :state WHERE id = :id"), row)


def _converted(connection: Connection, table: str, state: dict[str, Any]) -> dict[str, Any]:
    for seat in filter(None, state["seats"]):
        seat["vote"] = seat.pop("votes_to_end") or None
    state["bans"] = [
        {"key": f"ban{n}", "person": {"id": user, "name": connection.scalar(_NAME, {"id": user})}}
        for n, user in enumerate(state.pop("removed"))
    ]
    if state["phase"] == "waiting":
        state["dealt"] = None  # the last hand of a match whose results were not kept
    state["tally"] = tally = _move_results(connection, table, state)
    for share in tally["shares"]:
        if share["person"]:
            connection.execute(_ADD_FORMER, {"id": table, "user": share["person"]["id"]})
    return state


def _move_results(connection: Connection, table: str, state: dict[str, Any]) -> dict[str, Any]:
    results, totals = state.pop("results"), [0] * 4
    opening = {"dealer": state.pop("first_dealer"), "multiplier": 1}
    shares: dict[object, dict[str, Any]] = {}
    for number, result in enumerate(results, 1):
        scores, places = [result["stake"] * score for score in result["scores"]], []
        for seat, (person, level) in enumerate(_players(connection, state, result["hand_id"])):
            key = person["id"] if person else (seat, level)
            new = {"person": person, "level": level, "hands": 0, "total": 0}
            share = shares.setdefault(key, new)
            share.update(seat=seat, hands=share["hands"] + 1, total=share["total"] + scores[seat])
            totals[seat] += scores[seat]
            places.append(list(shares).index(key))
        moved = {"number": number, "id": result["hand_id"], "stake": result["stake"]}
        moved |= {"scores": scores, "players": places}
        connection.execute(_ADD_RESULT, {"id": table, "number": number, "result": _json(moved)})
        opening = _next_opening(state["options"], opening["dealer"], result["winner"])
    return {
        "hands": len(results),
        "totals": totals,
        "shares": [*shares.values()],
        "opening": opening,
    }


def _players(connection: Connection, state: dict[str, Any], hand: str | None) -> list[Any]:
    """By seat, a person or a bot's level. Practice is in no ledger, and its seats never change."""
    if hand is None:
        return [(seat["person"], seat["level"]) for seat in state["seats"]]
    return [
        (user and {"id": user, "name": name, "bot": bool(bot)}, level)
        for user, name, bot, level in connection.execute(_PLAYED, {"hand": hand})
    ]


def _next_opening(options: dict[str, Any], dealer: int, winner: int | None) -> dict[str, int]:
    if options["game"] == "doudizhu":
        return {"dealer": dealer, "multiplier": 2 if winner is None else 1}
    stays = options["rules"]["dealer_stays_on_draw"] if winner is None else winner == dealer
    return {"dealer": dealer if stays else (dealer + 1) % 4, "multiplier": 1}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
