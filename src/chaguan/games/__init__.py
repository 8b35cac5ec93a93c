"""The list of games, and where each one's parts are. Nothing else lists them."""

from chaguan.core.spec import GameSpec
from chaguan.games.doudizhu import DoudizhuSpec
from chaguan.games.wenling import WenlingSpec

SPECS: tuple[GameSpec, ...] = (DoudizhuSpec(), WenlingSpec())
