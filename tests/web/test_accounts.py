from playwright.sync_api import expect

from tests.hall.visitor import Visitor
from tests.web.browsing import UPRIGHT, button, dialog, link, post
from tests.web.rooms import deal_short_hands, finish_hand


def sign_in(page, password):
    page.get_by_role("radio", name="已有账号").check()
    page.get_by_label("用户名").fill("auntie")
    page.get_by_label("密码").fill(password)
    button(page, "登录").click()


def test_a_guest_registers_and_finds_her_hands_on_another_device(visit, hall):
    deal_short_hands(hall)
    phone = visit.against_bots("doudizhu", UPRIGHT, nickname="王阿姨")
    finish_hand(phone)
    link(phone, "回大厅").tap()
    link(phone, "王阿姨").tap()
    phone.get_by_label("用户名").fill("auntie")
    phone.get_by_label("密码").fill("short")
    button(phone, "注册").tap()
    expect(phone.get_by_role("alert")).to_contain_text("密码要 8")
    phone.get_by_label("密码").fill("long jing tea")
    button(phone, "注册").tap()

    button(phone, "修改密码").tap()
    phone.get_by_label("现在的密码").fill("long jing tea")
    phone.get_by_label("新密码").fill("jasmine tea")
    button(phone, "保存").tap()
    expect(dialog(phone, "修改密码")).to_be_hidden()
    button(phone, "退出登录").tap()
    expect(phone.get_by_text("游客", exact=True)).to_be_visible()

    laptop = visit("/account")
    sign_in(laptop, "long jing tea")
    expect(laptop.get_by_role("alert")).to_contain_text("密码不对")
    sign_in(laptop, "jasmine tea")
    link(laptop, "我的战绩").click()
    expect(laptop.locator("[data-match]")).to_contain_text(["乌龙 +9王阿姨 −3茉莉 −3普洱 −3"])

    button(laptop, "返回").click()
    button(laptop, "注销账号").click()
    laptop.get_by_label("密码", exact=True).fill("jasmine tea")
    button(laptop, "确认注销").click()
    expect(laptop.get_by_text("账号已注销")).to_be_visible()
    sign_in(laptop, "jasmine tea")
    expect(laptop.get_by_role("alert")).to_contain_text("密码不对")


def test_a_device_signed_out_by_a_new_password_signs_in_again_to_its_own_seat(visit, hall):
    credentials = {"username": "auntie", "password": "long jing tea"}
    laptop = Visitor(hall, "王阿姨")
    laptop.post("/api/me/register", **credentials)
    phone = visit("/account", UPRIGHT, nickname="游客甲")
    table = post(phone, "/api/tables", game="wenling")["id"]
    sign_in(phone, "long jing tea")
    expect(phone.get_by_text("账号：auntie")).to_be_visible()

    laptop.post("/api/me/password", old="long jing tea", new="jasmine tea")
    phone.goto(phone.url.replace("/account", f"/t/{table}"))
    offer = dialog(phone, "登录")
    expect(offer.get_by_label("用户名")).to_have_value("auntie")
    offer.get_by_label("密码").fill("jasmine tea")
    button(offer, "登录").tap()
    expect(phone.get_by_role("main").get_by_text("王阿姨").first).to_be_visible()
    seats = laptop.open(table).room["seats"]
    assert [seat and seat["name"] for seat in seats] == ["王阿姨", None, None, None]
    laptop.close()


def test_a_table_that_is_signed_out_in_mid_hand_leads_back_to_the_same_seat(visit, hall):
    deal_short_hands(hall)
    laptop = Visitor(hall)
    laptop.post("/api/me/register", username="auntie", password="long jing tea")
    phone = visit("/account", UPRIGHT)
    sign_in(phone, "long jing tea")
    expect(phone.get_by_text("账号：auntie")).to_be_visible()
    phone.goto(f"/t/{post(phone, '/api/tables/solo', game='doudizhu')['id']}")
    expect(button(phone, "托管")).to_be_visible()

    laptop.post("/api/me/password", old="long jing tea", new="jasmine tea")
    laptop.close()
    button(phone, "登录").tap()
    offer = dialog(phone, "登录")
    offer.get_by_label("密码").fill("jasmine tea")
    button(offer, "登录").tap()
    finish_hand(phone)


def test_an_open_page_that_finds_itself_signed_out_offers_sign_in_or_a_guests_way(visit, hall):
    laptop = Visitor(hall)
    laptop.post("/api/me/register", username="auntie", password="long jing tea")
    phone = visit("/account")
    sign_in(phone, "long jing tea")
    history = link(phone, "我的战绩")
    expect(history).to_be_visible()
    laptop.post("/api/me/password", old="long jing tea", new="jasmine tea")
    laptop.close()
    history.click()
    button(dialog(phone, "登录"), "先以游客身份继续").click()
    expect(phone.get_by_role("heading", name="我的战绩")).to_be_visible()
    phone.reload()
    expect(phone.get_by_role("heading", name="我的战绩")).to_be_visible()
