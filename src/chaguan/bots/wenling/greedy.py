"""The plain baseline: the least shanten, then the most useful tiles."""

from chaguan.bots.wenling.heuristic.merit import HeuristicBot, Style


class Greedy(HeuristicBot):
    """It claims only to come a step nearer, and declares any kong that costs no step."""

    style = Style(breadth=0.01)
