"""Four people meet by link, and nothing that interrupts them costs a move."""

import re

import pytest
from playwright.sync_api import expect

from tests.hall.harness import ProcessHall
from tests.web.browsing import SIDEWAYS, button, dialog, link
from tests.web.doudizhu.seating import ONE_PLAY, deal, of_rank, others_pass
from tests.web.rooms import seats
from tests.wenling.arranging import arrange


@pytest.fixture
def hall(tmp_path):
    with ProcessHall(tmp_path) as started:
        yield started


def pieces(page):
    return page.get_by_role("group", name=re.compile("^(你的)?手牌$")).get_by_role("button")


def lead_a_card(page):
    for target in button(page, "3分"), button(page, "不摊"), of_rank(page, "3").last:
        target.tap()
    button(page, "出牌").tap()
    expect(pieces(page)).to_have_count(32)


def discard_a_tile(page):
    button(page, "北风").tap()
    button(page, "北风").tap()
    expect(button(page, "北风")).to_have_count(0)


def held_at_next_turn(page):
    expect(page).to_have_title(re.compile("轮到你了"))
    expect(pieces(page).first).to_be_visible()
    return pieces(page).evaluate_all("all => all.map(piece => piece.ariaLabel.split('，')[0])")


@pytest.mark.parametrize(
    ("game", "dealt", "script", "first_move"),
    [
        ("上海斗地主", deal(ONE_PLAY), others_pass(4), lead_a_card),
        ("温岭麻将", arrange("123456789m111p23s22z4z", front="5m5m9m1s"), [], discard_a_tile),
    ],
    ids=["doudizhu", "wenling"],
)
def test_a_match_survives_a_reload_and_a_killed_server(
    visit, hall, game, dealt, script, first_move
):
    hall.deal_next(dealt)
    hall.script(*script)
    phone = visit("/", SIDEWAYS)
    link(phone, "开个房间").tap()
    phone.get_by_role("radio", name=game).check()
    phone.get_by_role("group", name="局数").get_by_role("radio", name="1", exact=True).check()
    button(phone, "开房，去叫人").tap()
    invitation = phone.get_by_text("http://").inner_text()
    friends = [visit(invitation) for _ in range(3)]
    everyone = [phone, *friends]
    for page in everyone:
        expect(seats(page).filter(has_text="茶客")).to_have_count(3)
        expect(button(page, "起个名字")).to_be_visible()
        button(page, "准备").click()
    for page in friends:
        button(page, "托管").click()

    first_move(phone)
    held = held_at_next_turn(phone)
    phone.reload()
    assert held_at_next_turn(phone) == held

    hall.kill()
    for page in everyone:
        expect(page.get_by_text("正在重连")).to_be_visible()
    hall.start()
    for page in everyone:
        expect(page.get_by_text("正在重连")).to_be_hidden()
    assert held_at_next_turn(phone) == held

    button(phone, "托管").tap()
    totals = []
    for page in everyone:
        button(dialog(page, "结算"), "看总成绩").click()
        totals.append(dialog(page, "总成绩").get_by_role("cell").all_inner_texts())
    assert totals == [totals[0]] * 4
    assert len(totals[0]) == 4
    assert sum(int(total.replace("−", "-")) for total in totals[0]) == 0
