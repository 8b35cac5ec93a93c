"""Pads under presets, and under rules that are numbers."""

import pytest

from tests.hall.pads.client import Pad, won


@pytest.fixture
def http(visitor):
    return visitor().http


def test_a_pad_spells_out_its_preset_and_another_preset_replaces_it(http):
    pad = Pad(http, rules={"preset": "local", "limit": 1000})
    rules = pad.first["terms"]["rules"]
    assert (rules["all_pungs_tai"], rules["limit"], "preset" in rules) == (2, 1000, False)
    assert pad.edit(rules={"preset": "published"})["terms"] == Pad(http).first["terms"]


def test_a_stated_total_is_held_to_the_pads_limit(http):
    pad = Pad(http, rules={"limit": 1000})
    assert pad.enter("a", won(1, 0, total=1000))["totals"] == [-1000, 3000, -1000, -1000]
    assert pad.edit(rules={"limit": 500}, all_hands=["rules"])["code"].endswith("cannot_rescore")
    assert Pad(http).enter("a", won(1, 0, total=1000))["arguments"]["most"] == 500
