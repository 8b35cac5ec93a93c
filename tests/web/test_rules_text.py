"""The rules' text has one source, and each of its worked figures is the scorer's."""

import json
import runpy
from pathlib import Path

import pytest

from chaguan import doudizhu, wenling
from chaguan.core.registry import NAMES, game_class

WEB = Path(__file__).parents[2] / "web"
NOTHING = {"total": 0}


def table(rules, winner, tile, *, indicator="9s", loser=NOTHING, late=False):
    """North wins on South's discard. The loser is West."""
    win = {"seat": 3, "how": "discard", "tile": tile, "from": 1, "late": late}
    seats = [NOTHING, NOTHING, loser, winner]
    return wenling.score(
        {"indicator": indicator, "dealer": 0, "win": win, "seats": seats, "rules": rules}
    )


def won(hand, tile, *melds):
    return lambda rules: table(rules, {"hand": hand, "melds": melds}, tile).totals[3]


def lost(rules, indicator="9s", **tiles):
    loser = tiles | {"partial": True}
    return table(rules, {"total": 40}, "2m", indicator=indicator, loser=loser).totals[2]


def four_red_dragons(rules):
    if not rules["honour_kong_tuitu"]:
        return lost(rules, melds=["concealed kong 7z"])
    seats = [NOTHING, NOTHING, NOTHING, {"hand": "7777z", "partial": True}]
    tuitu = {"indicator": "9s", "dealer": 0, "win": {"seat": 3, "how": "tuitu"}, "seats": seats}
    return wenling.score(tuitu | {"rules": rules}).totals[3]


def one_red_dragon(rules):
    """The scorer takes it either in the hand or set aside, never both."""
    try:
        return lost(rules, "1z", hand="7z")
    except ValueError:
        return lost(rules, "1z", aside="7z")


def unit(result, bid, **others):
    facts = {"result": result, "landlord": 0, "bid": bid, **others}
    return lambda rules: doudizhu.score(facts | {"rules": rules}).unit


EXAMPLES = {
    "wenling": {
        "all_pungs_tai": won("55588m66p", "6p", "pung 2m", "pung 3p", "pung 4s"),
        "all_chows": won("123567m234678p45s88m", "3s"),
        "full_flush": won("123456789m234m67m5m9s", "8m"),
        "limit": won("111999m23456m55m", "7m", "pung 7z"),
        "pair_hu": won("123567m234678p45s77z", "3s"),
        "honour_kong_tuitu": four_red_dragons,
        "nao": one_red_dragon,
        "pay_for_all": lambda rules: -table(rules, {"total": 70}, "2m", late=True).scores[1],
    },
    "doudizhu": {
        "huangfan": lambda rules: unit("void" if rules["huangfan"] else "landlord", 1)(rules),
        "touliao_factor": unit("landlord", 3, touliao=True),
        "touliao_on_loss": unit("farmers", 3, touliao=True),
        "baodao_bonus": unit("landlord", 2, baodao="play", sets=2),
        "baodao_loss_free": unit("farmers", 2, baodao="play"),
        "big_bombs_double": unit("landlord", 2, big_bombs=2),
        "limit": unit(
            "landlord", 3, mingwang=True, touliao=True, tanda=True, baodao="collect", sets=2
        ),
    },
}


@pytest.mark.parametrize("game", NAMES)
def test_each_house_rules_example_comes_to_what_the_page_says(game):
    shown = json.loads((WEB / f"src/games/{game}/rules/house-rules.json").read_bytes())
    examples = EXAMPLES[game]
    assert shown == {
        rule: {
            str(setting).lower(): examples[rule]({rule: setting})
            for setting in settings
            if rule in examples
        }
        for rule, settings in game_class(game).house_rules.choices().items()
    }


def test_the_rules_in_the_docs_are_those_of_the_pages():
    documents = runpy.run_path(str(WEB / "scripts/rules_docs.py"))["documents"]()
    stale = [path.name for path, text in documents.items() if path.read_text("utf-8") != text]
    assert len(documents) == 2 * len(NAMES)
    assert stale == [], "run python web/scripts/rules_docs.py"
