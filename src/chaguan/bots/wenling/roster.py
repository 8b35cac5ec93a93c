"""Which bot plays each level of Wenling mahjong."""

from chaguan.bots.base import Roster
from chaguan.bots.wenling.aids import aids, aids_hold
from chaguan.bots.wenling.expert.player import Expert
from chaguan.bots.wenling.expert.weights import load_network
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Easy, Normal

ROSTER = Roster(
    levels={"easy": Easy, "normal": Normal, "expert": Expert},
    expert_from=lambda file, seed: Expert(seed, network=load_network(file)),
    autopilot=Normal,
    greedy=Greedy,
    aids=aids,
    aids_hold=aids_hold,
)
