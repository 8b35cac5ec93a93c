from dataclasses import replace

import numpy as np
import pytest

import chaguan
from chaguan.core.errors import ChaguanError
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.wenling.rules import WenlingRules


def test_other_keys_override_a_preset_and_a_record_names_every_rule_and_no_preset():
    game = chaguan.new_game("doudizhu", rules={"limit": 24, "preset": "local", "huangfan": False})
    assert game.record()["rules"] == DoudizhuRules().settings() | {
        "touliao_factor": "4",
        "baodao_bonus": True,
        "limit": 24,
    }


def test_a_change_keeps_the_other_rules_unless_it_names_a_preset():
    rules = WenlingRules(limit=200)
    assert rules.changed({"pair_hu": True}) == WenlingRules(limit=200, pair_hu=True)
    assert rules.changed({"preset": "published"}) == WenlingRules()


def test_rules_that_are_made_from_a_views_are_checked_as_settings_are():
    rules = chaguan.new_game("doudizhu", 1).view(0).rules
    assert replace(rules, touliao_factor=4) == DoudizhuRules.parse({"touliao_factor": "4"})
    with pytest.raises(ChaguanError, match=r"choose from 0, 12, 24, 48$"):
        replace(rules, limit=7)


@pytest.mark.parametrize("written", [{"limit": "12", "touliao_factor": 2}, {"limit": np.int8(12)}])
def test_a_number_is_read_however_it_is_written(written):
    settings = DoudizhuRules.parse({"touliao_factor": "2"} | written).settings()
    assert [repr(settings[rule]) for rule in ("limit", "touliao_factor")] == ["12", "'2'"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"preset": "home"}, "choose from published, local$"),
        ({"limit": 400}, "choose from 200, 300, 500, 1000$"),
        ({"limit": [500]}, "choose from 200, "),
        ({"all_pungs_tai": True}, "choose from 0, 1, 2, 3$"),
        ({"pay_for_all": 0}, "choose from false, true$"),
        ({"all_chows": False}, "choose from off, any, self_draw, open_wait$"),
        ({"lazi": 500}, "choose from nao, .*, limit, pay_for_all, preset$"),
    ],
)
def test_an_unknown_rule_or_value_is_answered_with_the_choices(rules, message):
    with pytest.raises(ChaguanError, match=message):
        WenlingRules.parse(rules)
