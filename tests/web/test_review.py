import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import chaguan
from chaguan.core import fairness
from chaguan.core.registry import NAMES
from tests.blunders import coach_hesitantly, reviewed
from tests.playing import finished
from tests.web.browsing import LANGUAGES, SCREENS, UPRIGHT, button, dialog, link, words
from tests.web.checks import accessibility_faults, layout_faults
from tests.web.studying import expect_move, expect_verdict, settlement_after_autopilot

REVIEW_MS = 120_000  # the first review of a fresh installation compiles the expert


@pytest.fixture
def careless_player(visit, hall, monkeypatch):
    """Visits whose deal is fair but always the same, and whose autopilot hardly thinks."""
    secret, usual = "5" * 64, hall.hall.game_services.choose
    remembered = [{"commitment": fairness.commitment_to(secret), "randomness": "7" * 32}]

    def choose(view, level, effort):
        middle = view.legal_actions[len(view.legal_actions) // 2]
        return usual(view, level, effort) if level else middle

    hall.deal_fairly()
    monkeypatch.setattr(fairness, "secrets", SimpleNamespace(token_hex=lambda _: secret))
    monkeypatch.setattr("secrets.randbelow", lambda _: 0)  # the first dealer
    monkeypatch.setattr(hall.hall.game_services, "choose", choose)
    return lambda name: visit.against_bots(name, UPRIGHT, stored={"deals": remembered})


@pytest.mark.parametrize("name", NAMES)
def test_a_player_reviews_a_hand_replays_its_worst_move_and_tries_again(careless_player, name):
    page = careless_player(name)
    settlement = settlement_after_autopilot(page)
    expect_verdict(settlement, "confirmed")
    link(settlement, "复盘").click()
    worst = page.get_by_role("heading", name="最大的失误")
    expect(worst).to_be_visible(timeout=REVIEW_MS)
    expect(page.get_by_role("img", name=words("review.course.chart"))).to_be_visible()
    number = int(re.search(r"第 (\d+) 步", worst.inner_text())[1])
    hand = re.search(r"/review/(\w+)", page.url)[1]
    record = page.evaluate(f"fetch('/api/hands/{hand}').then((reply) => reply.json())")

    link(page, "从这里回放").first.click()
    expect_move(page, number)
    page.get_by_role("button", name="更好").click()
    expect(dialog(page, f"第 {number} 步")).to_contain_text("实际打法")
    page.keyboard.press("Escape")

    review = page.url
    button(page, "从这里重打").click()
    expect(page.get_by_text("练习，不计分")).to_be_visible()
    assert practice_view(page)["legal_actions"] == list(
        chaguan.replay(record, number - 1).legal_actions(0)
    )
    retried = settlement_after_autopilot(page)
    expect(retried).to_contain_text(re.compile(rf"原来 \D?{abs(record['scores'][0])}，"))
    button(retried, "再打一次").click()
    expect(dialog(page, "结算")).to_be_hidden()
    button(settlement_after_autopilot(page), "返回").click()
    expect(page).to_have_url(review)
    assert page.evaluate("fetch('/api/me/hands').then((reply) => reply.json())")[0]["id"] == hand


def practice_view(page):
    """What a second tab at this page's table is shown."""
    return page.evaluate(
        """new Promise((resolve) => {
            const path = location.pathname.replace('/t/', '/api/tables/');
            new WebSocket(`ws://${location.host}${path}/socket`).onmessage = ({data}) => {
                if (JSON.parse(data).type === 'hand') resolve(JSON.parse(data).view);
            };
        })"""
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_review_fits_every_screen_in_every_language(visit, name):
    record = finished(name, 4).record()
    for language in LANGUAGES:
        page = visit("/review/file?seat=1", language=language, stored={"record": record})
        ways_back = link(page, words("review.replay_from", language))
        expect(ways_back.first).to_be_visible(timeout=REVIEW_MS)
        for screen in SCREENS:
            page.set_viewport_size(screen.size)
            assert layout_faults(page) == [], f"{language} at {screen}"
    assert accessibility_faults(page) == []


def test_choices_that_are_only_not_proved_wrong_are_not_praised(visit, monkeypatch):
    coach_hesitantly(monkeypatch)
    page = visit("/review/file?seat=0", stored={"record": reviewed("never-played")})
    expect(page.get_by_text("教练会换个打法")).to_be_visible(timeout=REVIEW_MS)
    expect(page.get_by_text(words("review.flawless"))).to_be_hidden()
    expect(page.get_by_text("12/12")).to_be_hidden()
    for _ in range(3):
        button(page, "上一步").click()
    expect(page.get_by_text("教练倾向于")).to_be_visible()
