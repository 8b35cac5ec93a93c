"""Computer players for Wenling mahjong."""

from chaguan.bots.base import Roster
from chaguan.bots.wenling import aids
from chaguan.bots.wenling.levels import Easy, Normal

ROSTER = Roster(levels={"easy": Easy, "normal": Normal}, autopilot=Normal, aids=aids.aids)
