"""The rare ways in which a hand ends, from recorded games."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SIDEWAYS, UPRIGHT, button, dialog
from tests.web.wenling.sitting import NAMES, before_the_end


def end(friends, shows, screen, warning=None, stake=1):
    """Make the last move by touch, check the bill's four scores, and return the bill."""
    game, seat, action, scores = before_the_end(shows)
    page = friends.reach(game, stake=stake).page(seat, screen)
    if warning:
        expect(page.get_by_text(warning, exact=True)).to_be_visible()
    button(page, {"win": "胡", "pass": "过"}[action]).tap()
    settlement = dialog(page, "结算")
    for name, score in zip(NAMES, scores, strict=True):
        account = settlement.locator(".account", has_text=name)
        shown = f"{score * stake:+}".replace("-", "−") if score else "0"
        expect(account.locator(".score")).to_have_text(shown)
    return settlement


def test_a_kong_robbed_with_sixteen_live_tiles_is_paid_by_all(friends):
    settlement = end(friends, "a kong robbed with 16 live tiles", UPRIGHT, "即将包三家", stake=2)
    expect(settlement).to_contain_text("抢杠胡 1台")
    expect(settlement).not_to_contain_text("包三家")


def test_a_kong_robbed_later_makes_its_owner_pay_for_three(friends):
    settlement = end(friends, "a kong robbed with 14 live tiles", SIDEWAYS, "放冲包三家")
    expect(settlement).to_contain_text("阿福 付给 小满 包三家 450")


@pytest.mark.parametrize(
    ("shows", "outcome"),
    [
        ("推土 from the deal, before the dealer moves", "小满 推土"),
        ("the last live tile is a flower", "荒牌"),
    ],
    ids=["tuitu", "drawn"],
)
def test_a_hand_ends_with_no_winning_shape(friends, shows, outcome):
    expect(end(friends, shows, UPRIGHT).get_by_text(outcome, exact=True)).to_be_visible()
