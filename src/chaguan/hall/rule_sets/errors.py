"""Grounds for refusing to save a set of rules."""

from chaguan.core.errors import Reason


class RuleSetRefusal(Reason, area="house_rules"):
    NAME = "a name for a set of rules has 1 to {most} visible characters"
    NAME_TAKEN = "you have other rules named {name}; give their id as `replaces`, or another name"
    TOO_MANY = "you can keep {most} sets of rules; delete one first"
