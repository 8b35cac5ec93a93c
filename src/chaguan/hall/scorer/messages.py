"""Hands from a real table, as the scorer and the score pad take them.

The models give the shape alone. The games' own scorers judge the contents, as in the library.
"""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from chaguan.core.game import SEATS
from chaguan.doudizhu.scoring.bill import Outcome
from chaguan.hall.common.messages import Inbound, Outbound, Rules, SeatNumber
from chaguan.wenling.scorer.parse import read_how
from chaguan.wenling.scoring.bill import WenlingHow, WenlingShape

Tiles = Annotated[str, Field(max_length=200, examples=["123m55z", "一二三万 白板"])]
Melds = Annotated[list[Tiles], Field(max_length=16, examples=[["pung 7z", "chow 678p"]])]


class Reported(Inbound):
    model_config = ConfigDict(strict=True)

    def given(self) -> dict[str, Any]:
        """The fields that are not null, as the library takes them."""
        return self.model_dump(by_alias=True, exclude_none=True)


class WenlingSeatFacts(Reported):
    hand: Tiles | None = Field(None, description="The winner's leaves out the winning tile.")
    melds: Melds | None = None
    aside: Tiles | None = None
    partial: bool | None = Field(None, description="The hand lists only what scores.")
    total: int | None = Field(None, description="In place of any tiles.")


class WenlingWinFacts(Reported):
    seat: SeatNumber
    how: Annotated[WenlingHow, BeforeValidator(lambda text: read_how(text).word)]
    tile: Tiles | None = None
    giver: SeatNumber | None = Field(None, alias="from", description="Null for a drawn tile.")
    late: bool | None = Field(None, description="Fewer than 16 live tiles were left.")


class WenlingFacts(Reported):
    game: ClassVar[str] = "wenling"

    indicator: Tiles
    dealer: SeatNumber
    win: WenlingWinFacts
    seats: list[WenlingSeatFacts] = Field(min_length=SEATS, max_length=SEATS)


class WenlingDraw(Reported):
    game: ClassVar[str] = "wenling"

    dealer: SeatNumber
    drawn: Literal[True]


class DoudizhuHandFacts(Reported):
    game: ClassVar[str] = "doudizhu"

    outcome: Outcome = Field(alias="result", description="Void: all passed, under huangfan.")
    landlord: SeatNumber | None = None
    bid: int | None = None
    mingwang: bool | None = None
    touliao: bool | None = None
    tanda: bool | None = None
    baodao: Literal["none", "play", "collect"] | None = None
    sets: int | None = Field(None, description="Shown for baodao.")
    big_bombs: int | None = Field(None, description="Played; they count under big_bombs_double.")


AnyFacts = WenlingFacts | WenlingDraw | DoudizhuHandFacts


class WenlingTable(WenlingFacts):
    rules: Rules | None = None


class DoudizhuTable(DoudizhuHandFacts):
    rules: Rules | None = None


class WenlingPosition(Reported):
    hand: Tiles
    melds: Melds | None = None
    aside: Tiles | None = None
    indicator: Tiles | None = Field(None, description="Without one, nothing is wild.")
    seat: SeatNumber | None = None
    dealer: SeatNumber | None = None
    rules: Rules | None = None


class WrittenTiles(Reported):
    text: Tiles


class WrittenHand(WrittenTiles):
    indicator: Tiles | None = Field(None, description="It says which tile 财神 is.")


class ReadMeld(Outbound):
    shape: WenlingShape
    tile: str = Field(description="The lowest.")


class ReadHand(Outbound):
    hand: tuple[str, ...] = Field(description="All that is not melded, bonus tiles included.")
    melds: tuple[ReadMeld, ...]


class IndicatorMeaning(Outbound):
    indicator: str | None
    wilds: tuple[str, ...]
    bonus: tuple[str, ...] = Field(description="The kinds that are set aside.")
    chows: tuple[str, ...] = Field(description="The lowest tile of each that can be declared.")
    pungs: tuple[str, ...] = Field(description="The kinds that can be declared, as kongs too.")
    copies: dict[str, int] = Field(description="How many of each kind exist.")


class HallOrigin(Outbound):
    origin: str | None = Field(description="How others reach the hall; null if they cannot.")
