"""The bots that a host offers beside the built-in levels."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import SettingFault

_NAME_MOST = 12
_OFFER = re.compile(rf"\s*(\w+)\s*[:：]\s*(\w[\w-]{{0,{_NAME_MOST - 1}}})\s*=\s*(\S.*?)\s*")
_TAKEN = ("easy", "normal", "expert", "program")  # the pages have their own words for these


@dataclass(frozen=True)
class Offer:
    game: str
    level: str
    """What players see and send. It is only ever looked up among the offers."""
    bot: str
    """What `load_bot` takes. It comes from the host alone, and is sent to nobody."""


def parse_offers(written: Iterable[str]) -> tuple[Offer, ...]:
    """Each is ``GAME:NAME=BOT``."""
    offers: dict[tuple[str, str], Offer] = {}
    for text in written:
        if not (found := _OFFER.fullmatch(text)):
            raise ChaguanError(SettingFault.OFFER_FORM, most=_NAME_MOST)
        game, level = found[1], unicodedata.normalize("NFC", found[2])
        if level.lower() in _TAKEN or (game, level) in offers:
            raise ChaguanError(SettingFault.OFFER_NAME, name=level)
        offers[game, level] = Offer(game, level, found[3])
    return tuple(offers.values())
