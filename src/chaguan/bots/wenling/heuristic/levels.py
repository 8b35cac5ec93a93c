"""The two levels that play by the heuristic."""

from chaguan.bots.wenling.heuristic.merit import HeuristicBot, Style


class Easy(HeuristicBot):
    """A beginner: it claims nearly all that it can, misjudges shapes, and counts no tai."""

    style = Style(breadth=0.1, value=0.3, claim=0.6, thrift=0.004, caution=0.004, noise=0.7)


class Normal(HeuristicBot):
    """A good club player. The expert is measured against this style, so it must not change."""

    style = Style(
        breadth=0.2, value=0.4, counts=True, claim=-0.2, kong=0.3, thrift=0.0003, caution=0.02
    )
