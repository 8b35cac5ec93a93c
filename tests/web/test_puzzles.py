import pytest
from playwright.sync_api import expect

from tests.hall.puzzles.helpers import Clock
from tests.puzzles.samples import of_kind, winning_moves, wrong_move
from tests.web.browsing import TINY, UPRIGHT, button, call, double_tap, link, post, words
from tests.web.checks import accessibility_faults, looks_faults
from tests.web.puzzling import make_doudizhu_play, make_wenling_move, puzzle_on, verdict
from tests.web.wenling.sitting import actions


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


def tight_faults(page, name):
    return looks_faults(page, name, [TINY], ["en"])


def test_a_missed_puzzle_says_why_and_comes_back(visit, clock):
    page = visit("/puzzles", UPRIGHT, nickname="王阿姨")
    link(page, words("puzzles.kinds.discard")).click()
    puzzle = puzzle_on(page)
    expect(page.get_by_text(words("puzzles.questions.discard"))).to_be_visible()
    faults = looks_faults(page, "puzzle-discard", [TINY], ["zh-Hans"])
    make_wenling_move(page, wrong_move(puzzle))
    expect(verdict(page, "wrong")).to_contain_text("3月2日再来")
    page.reload()
    expect(verdict(page, "wrong").get_by_text(words("review.options.heading"))).to_be_visible()
    faults += tight_faults(page, "puzzle-verdict") + accessibility_faults(page)

    clock.pass_days(1)
    page.goto("/puzzles")
    expect(link(page, words("puzzles.due.start"))).to_be_visible()
    faults += tight_faults(page, "puzzles")
    link(page, words("puzzles.due.start")).click()
    assert puzzle_on(page) == puzzle
    make_wenling_move(page, puzzle.candidates[0].action)
    button(verdict(page, "best"), words("puzzles.next")).click()
    expect(page.get_by_text(words("puzzles.due.done"))).to_be_visible()
    page.go_back()
    expect(page.get_by_text("现在没有要复习的")).to_be_visible()
    assert faults == []


def test_a_standing_order_does_not_answer_a_claim_and_a_double_tap_answers_once(visit):
    puzzle = next(each for each in of_kind("claim") if each.candidates[0].action == "pass")
    stored = {"wenling.no-claims": True}
    page = visit(None, UPRIGHT, nickname="王阿姨", stored=stored)
    answers = []
    page.on("request", lambda sent: sent.method == "PUT" and answers.append(sent))
    page.goto(f"/puzzles/{puzzle.id}")
    declining = actions(page).filter(has_text=words("wenling.calls.pass"))
    expect(declining).to_be_enabled()
    assert call(page, "GET", f"/api/puzzles/{puzzle.id}")["result"] is None
    double_tap(declining)
    expect(verdict(page, "best")).to_be_visible()
    assert len(answers) == 1


def test_an_endgame_is_played_out_and_the_circle_sees_who_solved_it(visit, clock):
    page = visit(None, UPRIGHT, nickname="王阿姨")
    circle = post(page, "/api/circles", name="陈家", games=[{"game": "doudizhu"}])
    while (
        call(page, "GET", f"/api/circles/{circle['id']}/puzzles")[0]["daily"]["kind"] != "endgame"
    ):
        clock.pass_days(1)
    page.goto(f"/c/{circle['id']}")
    expect(page.get_by_text("还没有人答对")).to_be_visible()
    page.clock.install()
    page.get_by_role("link").filter(has_text=words("puzzles.daily.open")).click()
    puzzle = puzzle_on(page)
    expect(page.get_by_text(words("puzzles.questions.endgame"))).to_be_visible()
    faults = tight_faults(page, "puzzle-endgame")
    for move in winning_moves(puzzle):
        with page.expect_response("**/answer") as answered:
            make_doudizhu_play(page, move)
        expect(page.get_by_text(words("puzzles.questions.endgame"))).to_be_hidden()
        for _ in answered.value.json()["changes"]:
            page.clock.run_for(700)
    expect(verdict(page, "best")).to_be_visible()

    page.goto(f"/c/{circle['id']}")
    expect(page.get_by_text("王阿姨答对了")).to_be_visible()
    assert faults == []
