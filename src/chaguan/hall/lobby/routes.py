"""Before sitting down: the games, the public tables, and whether the hall is up."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import NAMES, game_class
from chaguan.hall.api.dependencies import OPEN_HALL_ONLY, TheHall
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.lobby.messages import GameInfo, Lobby, RuleInfo
from chaguan.hall.lobby.service import REFRESH_SECONDS

router = APIRouter(tags=["lobby"])


@router.get("/api/games")
async def games(hall: TheHall) -> list[GameInfo]:
    return [_describe(name, hall.game_services.levels(name)) for name in NAMES]


@router.get("/api/lobby", dependencies=OPEN_HALL_ONLY)
async def lobby(hall: TheHall) -> Lobby:
    return await hall.listings.lobby()


@router.websocket("/api/lobby/socket")
async def lobby_socket(socket: WebSocket, hall: TheHall) -> None:
    await socket.accept()
    if hall.settings.door != "open":
        return await socket.close(FINAL)
    sending = asyncio.create_task(_send_changes(socket, hall))
    try:
        while (await socket.receive())["type"] == "websocket.receive":
            await asyncio.sleep(REFRESH_SECONDS)  # there is nothing to say here
    finally:
        sending.cancel()


async def _send_changes(socket: WebSocket, hall: TheHall) -> None:
    sent = None
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            with suppress(ChaguanError):
                if (latest := await hall.listings.recent_lobby()) != sent:
                    await socket.send_text(sent := latest)
            await asyncio.sleep(REFRESH_SECONDS / 2)


def _describe(name: str, levels: Iterable[str]) -> GameInfo:
    house_rules = game_class(name).house_rules
    defaults = house_rules().settings()
    rules = tuple(
        RuleInfo(name=rule, kind=house_rules.kind(rule), choices=choices, default=defaults[rule])
        for rule, choices in house_rules.choices().items()
    )
    presets = {key: house_rules.parse(each).settings() for key, each in house_rules.presets.items()}
    return GameInfo(name=name, levels=tuple(levels), rules=rules, presets=presets)
