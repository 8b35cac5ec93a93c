import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import chaguan
from chaguan.bots.review import decisions, explain
from chaguan.core import fairness
from chaguan.core.registry import NAMES
from tests.blunders import broken_bomb, coach_hesitantly, reviewed
from tests.playing import finished
from tests.records import play_on
from tests.web.browsing import (
    LANGUAGES,
    SCREENS,
    TINY,
    UPRIGHT,
    button,
    dialog,
    link,
    words,
)
from tests.web.checks import accessibility_faults, layout_faults, looks_faults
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


def options_in(scope):
    return scope.get_by_role("listitem").filter(has=scope.page.locator("[aria-expanded]"))


def test_any_of_a_hundred_leads_is_asked_about_priced_and_explained(visit):
    record = play_on(broken_bomb()).record()
    page = visit(
        "/review/file?seat=0&move=3", UPRIGHT, stored={"record": record, "ask-first": True}
    )
    choice = dialog(page, "第 3 步")
    expect(choice.get_by_text(words("review.ask.question"))).to_be_visible(timeout=REVIEW_MS)
    expect(options_in(choice)).to_have_count(0)
    assert looks_faults(page, "review-asked", [TINY], ["en"]) == []

    button(choice, "对子").click()
    button(choice, "对子 K K").click()
    picked = options_in(choice).filter(has_text="你选的")
    expect(choice.get_by_text("还有更好的打法")).to_be_focused()
    expect(picked).to_contain_text("拆掉了一个 4 张的炸弹")
    expect(picked).to_contain_text("剩下的牌这样出")
    expect(options_in(choice).first).to_contain_text("最佳")
    assert looks_faults(page, "review-leads", [TINY]) == []

    button(choice, "炸弹").click()
    options_in(choice).last.get_by_role("button").click()
    expect(options_in(choice).last).to_contain_text("用掉了一个炸弹")
    page.go_back()
    expect(choice).to_be_hidden()
    expect(page).to_have_url(re.compile(r"\?seat=0$"))


def test_a_late_discard_shows_the_table_the_useful_tiles_and_the_danger(visit):
    record, decision = late_discard()
    address = f"/review/file?seat={decision.seat}&move={decision.number}"
    page = visit(address, UPRIGHT, stored={"record": record})
    choice = dialog(page, f"第 {decision.number} 步")
    played = options_in(choice).filter(has_text="实际打法")
    [said] = explain(decision.view, [decision.action], decision.action)
    expect(played.get_by_text("和没见到的张数")).to_be_visible(timeout=REVIEW_MS)
    expect(played).to_contain_text(f"进张 {sum(each.unseen for each in said.outlook.useful)} 张")
    expect(played.locator("[data-tile]")).to_have_count(1 + len(said.outlook.useful))
    expect(played).to_contain_text("危险度")
    choice.get_by_text(words("review.tiles.table")).last.click()
    thrown = sum(len(seat.discards) for seat in decision.view.seats)
    expect(choice.locator("details [data-tile]:visible")).to_have_count(thrown)
    assert looks_faults(page, "review-discards", [TINY]) == []
    assert accessibility_faults(page) == []

    refusal = {"code": "review.errors.no_such_option", "arguments": {}, "message": ""}
    page.route("**/options?*", lambda route: route.fulfill(status=400, json=refusal))
    button(choice, "上一步").click()
    choice = page.get_by_role("dialog")
    expect(choice.get_by_role("alert")).to_be_visible()
    page.unroute("**/options?*")
    button(choice, words("common.retry")).click()
    expect(options_in(choice).first).to_contain_text(re.compile("听牌|胡牌"))


def late_discard():
    """The first of a hand in which nobody claims or wins."""
    game, bot = chaguan.new_game("wenling", 2), chaguan.new_bot("wenling")
    while game.waiting:
        view = game.view(game.waiting[0])
        quiet = tuple(each for each in view.legal_actions if each.startswith(("discard", "pass")))
        choice = bot.choose(view)
        game.play(view.seat, choice if choice in quiet or not quiet else quiet[0])
    late = (each for each in decisions(game.record()) if each.view.late and not each.view.offer)
    return game.record(), next(late)
