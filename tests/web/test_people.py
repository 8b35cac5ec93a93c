"""People come and go between a table and the hall's other pages."""

from playwright.sync_api import expect

from chaguan.hall.store.schema import moves
from chaguan.hall.table.messages.options import MAX_MATCH_HANDS
from tests.hall.scenes import cards, collect, go_on, quick_hand
from tests.hall.visitor import Visitor
from tests.web.browsing import SIDEWAYS, UPRIGHT, button, dialog, link, post, words
from tests.web.checks import layout_faults
from tests.web.rooms import (
    confirm,
    deal_short_hands,
    finish_hand,
    from_menu,
    open_room,
    seats,
    start_with_bots,
)


def two_at_a_table(visit, hall, screen=UPRIGHT, **options):
    deal_short_hands(hall, 2)
    owner = open_room(visit, **options)
    friend = visit(owner.url, screen, nickname="小满")
    expect(seats(owner).nth(1)).to_contain_text("小满")
    return owner, friend


def test_the_room_names_who_is_away_and_calls_them_back_from_any_page(visit, hall):
    owner, friend = two_at_a_table(visit, hall)
    button(owner, "电脑补满").click()
    button(friend, "准备").tap()
    expect(seats(owner).nth(1)).to_contain_text("已准备")
    friend.goto("/")
    expect(seats(owner).nth(1)).to_contain_text("在别的页面")
    button(owner, "准备").click()
    expect(owner.get_by_text("等小满回到牌桌")).to_be_visible()
    link(friend, "这就去").tap()

    finish_hand(owner, friend)
    link(friend, "回放").tap()
    button(owner, "下一局").click()
    link(friend, "这就去").tap()
    expect(button(friend, "下一局")).to_be_visible()
    expect(friend.get_by_text("牌桌上在等你")).to_be_hidden()


def test_a_vote_covers_nobody_and_the_proposer_sees_a_no_that_outlives_a_reload(visit, hall):
    hall.set_timing(idle=0)
    owner, friend = two_at_a_table(visit, hall, SIDEWAYS)
    start_with_bots(owner, friend)
    from_menu(owner, "提议散场")
    confirm(owner, "提议散场")
    banner = friend.get_by_role("status").filter(has_text="王阿姨提议散场")
    banner.wait_for()
    friend.wait_for_function(
        "banner => banner.getBoundingClientRect().bottom"
        " <= document.querySelector('main').getBoundingClientRect().top + 1",
        arg=banner.element_handle(),
    )
    button(friend, "接着打").tap()
    friend.reload()
    expect(owner.get_by_text("小满想接着打")).to_be_visible()
    button(friend, "让电脑代打").tap()
    expect(button(owner, "取消托管")).to_be_visible()
    expect(banner).to_be_hidden()


def test_final_standings_outlive_leaving_reloading_and_a_new_match_being_gathered(visit, hall):
    hall.set_timing(bill=0)
    owner, friend = two_at_a_table(visit, hall, hands=1)
    start_with_bots(owner, friend)
    finish_hand(owner, friend)
    link(friend, "回大厅").tap()
    expect(friend.get_by_role("list", name="你的牌桌")).to_contain_text("已打完")

    button(owner, "看总成绩").click()
    button(owner, "再来一场").click()
    button(owner, "离开").click()
    link(friend, "回到牌桌").tap()
    button(friend, "看总成绩").tap()
    standings = dialog(friend, "总成绩").get_by_role("listitem")
    expect(standings.filter(has_text="王阿姨")).to_have_count(1)
    expect(standings.filter(has_text="我")).to_contain_text("小满")
    assert layout_faults(friend) == []


def test_one_who_lost_a_quick_match_seat_is_matched_again_only_by_asking(visit, hall):
    hall.set_timing(quick_match=600, bill=0)
    deal_short_hands(hall)
    others = [Visitor(hall) for _ in range(3)]
    tabs = [other.open(other.post("/api/tables/quick", game="doudizhu")["id"]) for other in others]
    page = visit("/", UPRIGHT, nickname="小满")
    button(page, "快速匹配").first.tap()
    for tab in tabs:
        tab.until(lambda tab=tab: tab.phase == "playing").ask("autopilot", on=True)
    finish_hand(page)
    for tab in tabs:
        tab.ask("vote")
    tabs[0].ask("ready")
    for tab in tabs[1:]:
        tab.ask("sit")

    page.reload()
    expect(dialog(page, "总成绩").get_by_role("listitem").filter(has_text="我")).to_contain_text(
        "小满"
    )
    assert (tabs[0].catch_up().phase, tabs[0].room["seats"][3]) == ("waiting", None)
    button(page, "再来一场").tap()
    expect(button(page, "托管")).to_be_visible()
    expect(dialog(page, "总成绩")).to_be_hidden()
    for other in others:
        other.close()


def test_a_stored_hand_that_cannot_go_on_is_void_with_a_notice(visit, hall):
    deal_short_hands(hall, 2)
    page = visit.against_bots("doudizhu", UPRIGHT)
    expect(page.locator("[data-piece]").first).to_be_visible()  # the board's code has come
    refused = {"table_id": page.url.split("/")[-1], "serial": 1, "number": 1, "seat": 0}
    with hall.engine.begin() as connection:
        connection.execute(moves.insert().values(**refused, action="bid 9"))
    hall.restart()
    expect(page.get_by_text(words("table.voided"))).to_be_visible()
    finish_hand(page)


def test_the_standings_of_a_long_match_fetch_its_earlier_hands(visit, hall):
    player = Visitor(hall)
    tabs = quick_hand([player], hall, hands=None, spectators=True)
    for _ in range(MAX_MATCH_HANDS + 1):
        hall.deal_next(cards(baodao=True))
        hall.script((1, "pass"), (2, "pass"), (3, "pass"))
        go_on(tabs)
        collect(tabs)
    tabs[0].ask("vote")
    page = visit(f"/watch/{tabs[0].table}", UPRIGHT)
    button(page, "看总成绩").tap()
    numbers = dialog(page, "总成绩").get_by_role("rowheader")
    expect(numbers).to_have_text([str(n) for n in range(3, MAX_MATCH_HANDS + 3)])
    button(page, "更早的几局").tap()
    expect(numbers).to_have_text([str(n) for n in range(1, MAX_MATCH_HANDS + 3)])
    expect(button(page, "更早的几局")).to_be_hidden()
    player.close()


def test_home_tells_bot_tables_apart_and_says_that_practice_is_unscored(visit, hall):
    deal_short_hands(hall)
    page = open_room(visit, UPRIGHT, stake=5)
    start_with_bots(page)
    finish_hand(page)
    hand = link(page, "回放").get_attribute("href").split("/")[-1]
    post(page, "/api/tables/practice", hand=hand, upto=0, seat=0)
    post(page, "/api/tables/solo", game="doudizhu", level="easy")
    post(page, "/api/tables/solo", game="doudizhu", rules={"huangfan": True})
    page.goto("/")
    rows = page.get_by_role("list", name="你的牌桌").get_by_role("listitem")
    for telling in "不计分", "新手", "荒番":
        expect(rows.filter(has_text=telling)).to_have_count(1)
    assert layout_faults(page) == []
