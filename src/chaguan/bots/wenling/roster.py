"""Which bot plays each level of Wenling mahjong."""

from chaguan.bots.base import Roster
from chaguan.bots.wenling.aids import aids
from chaguan.bots.wenling.expert.player import Expert
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Easy, Normal

ROSTER = Roster(
    levels={"easy": Easy, "normal": Normal, "expert": Expert},
    autopilot=Normal,
    greedy=Greedy,
    aids=aids,
)
