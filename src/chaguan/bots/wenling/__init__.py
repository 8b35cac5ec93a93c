"""Computer players for Wenling mahjong."""

from chaguan.bots.base import Roster
from chaguan.bots.wenling import aids
from chaguan.bots.wenling.expert.player import Expert
from chaguan.bots.wenling.heuristic.levels import Easy, Normal

ROSTER = Roster(
    levels={"easy": Easy, "normal": Normal, "expert": Expert}, autopilot=Normal, aids=aids.aids
)
