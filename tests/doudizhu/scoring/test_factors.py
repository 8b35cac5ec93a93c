"""The factors of a unit under every mix of house rules."""

import random
from fractions import Fraction

import chaguan
from chaguan.bots import roster
from chaguan.doudizhu import score, scoring_factors
from chaguan.doudizhu.rules import DoudizhuRules
from tests.doudizhu.arranging import TWO_SETS
from tests.doudizhu.brute_force import farmers_payment
from tests.playing import random_rules

LOCAL = {"preset": "local"}


def any_facts(chance):
    baodao, touliao = chance.choice(["none", "play", "collect"]), chance.random() < 0.5
    sets = 0 if baodao == "none" else chance.randint(1, 5)
    return {
        "won": baodao == "collect" or chance.random() < 0.5,
        "bid": 3 if touliao else chance.randint(1, 3),
        "mingwang": chance.random() < 0.5,
        "touliao": touliao,
        "tanda": touliao and chance.random() < 0.5,
        "baodao": baodao,
        "sets": sets,
        "big_bombs": 0 if baodao == "collect" else sets + chance.randrange(3),
    }


def test_a_bill_agrees_with_the_rules_formula_and_its_lines_come_to_its_unit():
    chance = random.Random(0)
    for _ in range(3000):
        facts, rules = any_facts(chance), DoudizhuRules.parse(random_rules("doudizhu", chance))
        paid = farmers_payment(rules, **facts)
        result = "landlord" if facts.pop("won") else "farmers"
        bill = score({"result": result, "landlord": 1, "rules": rules, **facts})
        assert bill.scores == (-paid, 3 * paid, -paid, -paid), (facts, rules)
        unit = 1
        for line in bill.lines:
            unit = unit * Fraction(line.times, line.over) + line.plus
        assert unit == bill.unit == (paid if result == "landlord" else -paid)


def test_a_bonus_can_outweigh_a_loss():
    facts = {"result": "farmers", "landlord": 0, "bid": 2, "baodao": "play", "sets": 3}
    bill = score(facts | {"rules": LOCAL})
    assert [*map(str, bill.lines)] == ["bid ×2", "baodao_bonus -6"]
    assert (bill.unit, bill.scores) == (-4, (12, -4, -4, -4))


def test_the_table_tells_what_each_factor_does_at_this_table():
    def enabled(rules):
        return {row.name: (row.times, row.over) for row in scoring_factors(rules) if row.enabled}

    published, local = enabled(None), enabled(LOCAL)
    assert (published["touliao"], local["touliao"]) == ((4, 3), (4, 1))
    assert published.keys() ^ local.keys() == {"baodao_play", "baodao_bonus"}


def test_the_wagers_and_the_experts_prices_are_at_this_tables_stakes():
    game = chaguan.new_game("doudizhu", deal=TWO_SETS, rules=LOCAL)
    game.play(0, "bid 3")
    game.play(0, "pass")
    wagers = roster("doudizhu").aids(game.view(0), None).wagers
    assert {wager.action: (wager.win, wager.loss) for wager in wagers} == {
        "pass": (36, 9),
        "baodao play": (108, -9),
        "baodao collect": (72, None),
    }
    prices = chaguan.new_bot("doudizhu", "expert").appraise(game.view(0))
    prices = {price.action: price.expected for price in prices}
    assert prices["baodao collect"] == 72
    assert 9 <= prices["baodao play"] < 108
    assert -9 <= prices["pass"] < 36
