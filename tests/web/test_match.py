"""Four people meet by link, and nothing that interrupts them costs a move."""

import pytest
from playwright.sync_api import expect

from tests.hall.harness import ProcessHall
from tests.web.browsing import SIDEWAYS, button, dialog, link
from tests.web.doudizhu import seating
from tests.web.rooms import seats
from tests.wenling.arranging import position


@pytest.fixture
def hall(tmp_path):
    with ProcessHall(tmp_path) as started:
        yield started


def lead_a_card(page):
    seating.say(page, "3分", "不摊", "提示", "出牌")


def discard_a_tile(page):
    tile = page.get_by_role("group", name="手牌", exact=True).get_by_role("button").last
    tile.tap()
    tile.tap()


def own_pieces(page):
    """What the player holds, once the table waits for them."""
    page.wait_for_function("document.title.includes('轮到你了')")
    pieces = page.get_by_role("group", name="手牌").last.get_by_role("button")
    expect(pieces.first).to_be_visible()
    return pieces.evaluate_all("all => all.map(piece => piece.dataset.card ?? piece.innerHTML)")


@pytest.mark.parametrize(
    ("game", "deal", "first_move"),
    [
        ("上海斗地主", lambda: seating.deal(seating.ORDINARY), lead_a_card),
        ("温岭麻将", lambda: position("147m258p369s1234z").deal, discard_a_tile),
    ],
    ids=["doudizhu", "wenling"],
)
def test_a_match_survives_a_reload_and_a_killed_server(visit, hall, game, deal, first_move):
    hall.deal_next(deal())
    phone = visit("/", SIDEWAYS)
    link(phone, "开个房间").tap()
    for choice in game, "1 局":
        phone.get_by_role("radio", name=choice, exact=True).check()
    button(phone, "开房，去叫人").tap()
    invitation = phone.get_by_text("http://").inner_text()
    friends = [visit(invitation) for _ in range(3)]
    everyone = [phone, *friends]
    for page in everyone:
        expect(seats(page)).to_contain_text(["茶客"] * 4)
        button(page, "准备").click()
    for page in friends:
        button(page, "托管").click()

    dealt = own_pieces(phone)
    first_move(phone)
    while (held := own_pieces(phone)) == dealt:
        pass
    phone.reload()
    assert own_pieces(phone) == held

    hall.kill()
    for page in everyone:
        expect(page.get_by_text("正在重连")).to_be_visible()
    hall.start()
    for page in everyone:
        expect(page.get_by_text("正在重连")).to_be_hidden()
    assert own_pieces(phone) == held

    button(phone, "托管").tap()
    totals = []
    for page in everyone:
        button(dialog(page, "结算"), "看总成绩").click()
        totals.append(dialog(page, "总成绩").get_by_role("cell").all_inner_texts())
    assert totals == [totals[0]] * 4
    assert len(totals[0]) == 4
    assert sum(int(total.replace("−", "-")) for total in totals[0]) == 0
