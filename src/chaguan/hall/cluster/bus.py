"""Leases and messages between nodes, and the bus of a hall that is one process."""

import asyncio
from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from chaguan.hall.common.keys import new_key

Subject = Literal[
    "open",
    "command",
    "disconnect",
    "frame",
    "close",
    "sync",
    "add",
    "remove",
    "recheck",
    "notify",
    "tell",
]
PRESENCE: tuple[Subject, ...] = ("sync", "add", "remove", "recheck", "notify", "tell")
EVERYONE = "everyone"
"""An address that reaches every node, the sender included."""


class BusMessage(NamedTuple):
    subject: Subject
    link: str  # or, in a message about presence, a user
    text: str = ""


class BusListener(Protocol):
    def receive(self, sender: str, message: BusMessage) -> None: ...

    def reset(self) -> None:
        """Messages may have been lost, and this node has a new address."""


class Bus(Protocol):
    """An address is a node and a term. Within a term, all messages arrive, and in order."""

    node: str
    shared: bool

    async def addresses(self, nodes: Collection[str]) -> dict[str, str]:
        """The present address of each of these nodes that holds a lease."""

    def post(self, address: str, message: BusMessage) -> None: ...

    async def join(self) -> None:
        """Take a lease."""

    async def run(self, listener: BusListener) -> None:
        """Keep the lease and carry messages until cancelled; then give the lease up."""


def node_at(address: str) -> str:
    return address.partition("/")[0]


class LocalBus:
    """No other node is alive, so whatever an earlier process held is free to take."""

    shared = False

    def __init__(self) -> None:
        self.node = new_key()

    async def addresses(self, nodes: Collection[str]) -> dict[str, str]:
        return {self.node: self.node} if self.node in nodes else {}

    def post(self, address: str, message: BusMessage) -> None:
        raise LookupError(f"there is no node at {address}")

    async def join(self) -> None:
        """A process that is alone needs no lease."""

    async def run(self, listener: BusListener) -> None:
        await asyncio.Event().wait()
