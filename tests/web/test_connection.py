"""The page through a silent network, a second tab, and a turn that comes while it is hidden."""

import json

from playwright.sync_api import expect

from tests.web.browsing import button, post
from tests.web.doudizhu.seating import ORDINARY, deal, hand
from tests.web.rooms import deal_short_hands


def test_a_link_that_goes_silent_is_replaced_and_play_goes_on(visit, hall):
    hall.deal_next(deal(ORDINARY))
    hall.set_timing(bot_pause=60)
    page = visit(None, nickname="王阿姨")
    links, dead = [], []

    def relay(link):
        links.append(link)
        server = link.connect_to_server()
        link.on_message(lambda message: link in dead or server.send(message))

    page.clock.install()
    page.route_web_socket("**/api/tables/*/socket*", relay)
    page.goto(f"/t/{post(page, '/api/tables/solo', game='doudizhu')['id']}")
    expect(button(page, "3分")).to_be_enabled()

    dead.extend(links)
    button(page, "3分").click()
    page.clock.run_for(11_000)
    button(page, "2分").click()
    expect(page.get_by_text("2分", exact=True).first).to_be_visible()
    expect(button(page, "2分")).to_have_count(0)
    assert len(links) > len(dead)


def test_two_tabs_show_one_seat_and_a_hidden_one_signals_the_turn(visit, hall):
    hall.deal_next(deal(ORDINARY))
    hall.set_timing(bot_pause=60)
    first = visit.against_bots("doudizhu")
    second = first.context.new_page()
    second.goto(first.url)
    button(second, "3分").click()
    expect(hand(first)).to_have_count(33)

    # A headless browser hides no tab by itself.
    first.evaluate("""() => {
        Object.defineProperty(document, 'hidden', {value: true});
        document.dispatchEvent(new Event('visibilitychange'));
    }""")
    expect(first).to_have_title("● 轮到你了 · 上海斗地主 · 茶馆")
    expect(first.locator("link[rel=icon]")).to_have_attribute("href", "/icon-turn.svg")
    button(second, "托管").click()
    expect(first).to_have_title("上海斗地主 · 茶馆")


def test_the_browser_adds_its_own_randomness_to_the_deal(visit, hall):
    deal_short_hands(hall)
    page = visit.against_bots("doudizhu")
    button(page, "托管").click()
    hand_id = page.get_by_role("link", name="回放").get_attribute("href").rpartition("/")[2]
    record = page.evaluate(f"fetch('/api/hands/{hand_id}').then(reply => reply.json())")
    seen = json.loads(page.evaluate("localStorage['chaguan.deals']"))[0]
    assert record["fairness"]["commitment"] == seen["commitment"]
    assert record["fairness"]["contributions"] == [seen["randomness"], "", "", ""]
