"""The page's own check of a deal, against halls that cheat. `test_review` has an honest one."""

import pytest

from chaguan.core.fairness import Fairness, new_secret
from chaguan.hall.table.logic import matches
from chaguan.hall.table.logic.ready_check import ReadyCheck
from tests.web.browsing import UPRIGHT
from tests.web.checks import accessibility_faults, layout_faults
from tests.web.studying import expect_verdict, short_hand


def test_a_hall_that_deals_other_cards_is_caught(visit, hall, monkeypatch):
    def stacked(game, _fairness, opening):
        return Fairness("0", ()).deal(game, opening)

    monkeypatch.setattr(hall.hall.game_services, "deal", stacked)
    settlement = short_hand(visit, hall, UPRIGHT)
    expect_verdict(settlement, "failed", "seal.passed", "shuffle.failed", "pieces.failed")
    assert layout_faults(settlement.page) + accessibility_faults(settlement.page) == []


def test_a_hall_that_swaps_its_secret_after_seeing_the_randomness_is_caught(
    visit, hall, monkeypatch
):
    honest = matches.deal

    def swapping(state, *arguments):
        state.secret = new_secret()
        return honest(state, *arguments)

    monkeypatch.setattr(matches, "deal", swapping)
    expect_verdict(short_hand(visit, hall), "failed", "seal.failed", "shuffle.passed")


@pytest.mark.parametrize(
    ("given", "verdict", "finding"),
    [(("", "", "", ""), "dropped", "unknown"), (("", "ab" * 8, "", ""), "failed", "failed")],
    ids=["left out", "added for a bot"],
)
def test_meddling_with_the_randomness_shows(visit, hall, monkeypatch, given, verdict, finding):
    monkeypatch.setattr(ReadyCheck, "contributions", lambda _: given)
    expect_verdict(short_hand(visit, hall), verdict, f"randomness.{finding}")
