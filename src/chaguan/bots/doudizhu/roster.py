"""Which bot plays each level of Shanghai Dou Dizhu."""

from chaguan.bots.base import Roster
from chaguan.bots.doudizhu.aids import aids_for, aids_hold
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.weights import load_network
from chaguan.bots.doudizhu.greedy import Greedy
from chaguan.bots.doudizhu.heuristic.levels import Autopilot, Easy, Normal
from chaguan.doudizhu.view import DoudizhuView


def _landlord_in_play(view: DoudizhuView) -> int | None:
    return view.landlord if view.phase == "play" else None


ROSTER = Roster(
    levels={"easy": Easy, "normal": Normal, "expert": Expert},
    expert_from=lambda file, seed: Expert(seed, network=load_network(file)),
    autopilot=Autopilot,
    greedy=Greedy,
    aids=aids_for,
    aids_hold=aids_hold,
    landlord=_landlord_in_play,
)
