"""The fullest states, at every size and in every language."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.hall.visitor import Visitor
from tests.records import hall_record
from tests.web.browsing import SIDEWAYS, TINY, UPRIGHT, button, dialog, post, words
from tests.web.checks import accessibility_faults, looks_faults, settle
from tests.web.doudizhu.seating import FIVE_SETS, ONE_PLAY, deal, hand

NAMES = (
    "弄堂口最会打牌的那位阿姨就是我呀",
    "WWWWWWWWWWWWWWWW",
    "一二三四五六七八九十百千万亿兆京",
    "Mmmmmmm Mmmmmmmm",
)


class Party:
    """A person in a browser at seat 0, and three friends with long names on sockets."""

    def __init__(self, visit, hall, **options):
        self.faults = []
        self.page = visit(None, nickname=NAMES[0], **options)
        room = {"game": "doudizhu", "stake": 100, "clock": 120, "spectators": True}
        self.table = post(self.page, "/api/tables", **room)["id"]
        self.page.goto(f"/t/{self.table}")
        self.press("room.ready")
        self._friends = [Visitor(hall, name) for name in NAMES[1:]]
        self._tabs = {seat: one.open(self.table) for seat, one in enumerate(self._friends, 1)}
        for tab in self._tabs.values():
            tab.ask("ready")
        for tab in self._tabs.values():
            tab.catch_up()

    def press(self, key, **blanks):
        button(self.page, words(key).format(**blanks)).click()

    def act(self, seat, *actions):
        tab = self._tabs[seat]
        for action in actions:
            tab.catch_up().until(lambda: tab.decision is not None).act(action)

    def wait_for(self, text):
        expect(self.page.get_by_text(text)).to_be_visible()

    def look(self, name, **where):
        self.faults += looks_faults(self.page, name, **where)

    def look_in(self, name, title):
        self.page.set_viewport_size(TINY.size)
        settle(self.page)
        button(self.page, words("seat.details").format(title=title)).click()
        expect(dialog(self.page, title)).to_be_visible()
        self.look(name, screens=[TINY])
        self.page.keyboard.press("Escape")

    def close(self):
        for friend in self._friends:
            friend.close()


@pytest.fixture
def gather(visit, hall):
    with ExitStack() as parties:

        def start(dealt, **options):
            hall.deal_next(dealt)
            return parties.enter_context(closing(Party(visit, hall, **options)))

        yield start


def test_a_landlords_choices_33_cards_and_the_longest_bill_can_be_read(gather):
    party = gather(deal(FIVE_SETS))
    party.wait_for("+1200")
    party.look("bidding")
    party.press("doudizhu_table.kinds.bid", bid=3)
    party.press("doudizhu_table.kinds.tanda")
    party.wait_for("12000")
    party.look("baodao")
    party.look_in("stakes", words("doudizhu_table.stakes"))
    party.press("doudizhu_table.kinds.baodao_collect")
    expect(dialog(party.page, words("table.settlement.title"))).to_be_visible()
    party.look("bill", screens=[SIDEWAYS, TINY])
    assert not party.faults, "\n".join(party.faults)


def test_an_open_hand_of_every_rank_can_be_read_beside_the_play_to_beat(gather):
    party = gather(deal("8888888RB22AAKKQQJJTT9977" + "66554433", 2))
    party.act(2, "bid 3", "tanda", "baodao play", "play 2")
    party.act(3, "pass")
    hand(party.page).first.click()
    hand(party.page).last.click()
    party.wait_for(words("doudizhu.errors.not_a_play"))
    party.look("open-hand")
    party.look_in("seat", NAMES[2])
    assert not party.faults, "\n".join(party.faults)


def test_a_play_of_33_cards_can_be_read_among_hands_that_lie_face_up(gather):
    party = gather(deal(ONE_PLAY, 1))
    party.act(1, "bid 3", "pass", f"play {ONE_PLAY}")
    party.press("table.settlement.peek")
    party.look("plane")
    assert not party.faults, "\n".join(party.faults)


def test_the_landlords_label_is_whole_on_the_smallest_phone_in_large_english(visit, hall):
    hall.deal_next(deal(ONE_PLAY))
    page = visit.against_bots("doudizhu", TINY, "en", stored={"large-text": True})
    button(page, "Bid 3").click()
    label = page.get_by_role("group", name="阿姨", exact=True).locator(".gold")
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")


def test_the_play_to_beat_lies_in_the_middle_larger_than_those_it_beat(gather):
    run = "3456789TJQKA"
    hands = [run * 2 + "2", run * 2 + "2", run * 2 + "B", run + "3456789TJQK2R"]
    party = gather({"hands": hands, "kitty": "A22222BR", "marked": {"seat": 1, "card": "3"}})
    party.act(1, "bid 3", "pass", "play 3456789TJQ")
    party.act(2, "play 456789TJQK")
    party.act(3, "play 56789TJQKA")
    party.wait_for(words("doudizhu_table.verdict.nothing_beats"))
    party.look("runs")
    assert not party.faults, "\n".join(party.faults)

    party.page.set_viewport_size(UPRIGHT.size)
    settle(party.page)
    lead, beaten = (
        party.page.get_by_role("img", name=ranks).bounding_box() for ranks in ("K，A", "3，4")
    )
    assert lead["x"] + lead["width"] / 2 == pytest.approx(UPRIGHT.width / 2, abs=1)
    assert lead["y"] < UPRIGHT.height / 2 < lead["y"] + lead["height"]
    assert lead["height"] > 2 * beaten["height"]


def test_a_table_that_waits_comes_to_rest_even_with_a_clock(gather):
    """A page that is always drawing shows each tap a frame later."""
    party = gather(deal(FIVE_SETS), reduced_motion="no-preference")
    expect(party.page.get_by_role("timer")).to_be_visible()
    at_rest = """async () => {
        for (let calm = 0, tries = 0; tries < 200; tries++) {
            calm = document.getAnimations().length ? 0 : calm + 1;
            if (calm === 20) return true;
            await new Promise((done) => setTimeout(done, 40));
        }
    }"""
    assert party.page.evaluate(at_rest)


def test_a_spectator_sees_the_plays_and_no_hand(gather, visit):
    party = gather(deal(ONE_PLAY, 2))
    party.act(2, "bid 3", "pass", "play 34567")
    page = visit(f"/t/{party.table}")
    expect(page.get_by_role("img", name="3，4，5，6，7", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name="盖着的手牌")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)
    assert looks_faults(page, "watching", languages=["en"]) == []


def test_a_replay_with_every_hand_open_can_be_read_on_a_small_phone(visit):
    record = hall_record("doudizhu")
    page = visit("/replay/file?move=12&open=1", stored={"record": record})
    expect(page.get_by_role("img", name="摊开的手牌")).to_have_count(3)
    assert looks_faults(page, "replay", [SIDEWAYS, TINY], ["en"]) == []


def test_axe_finds_nothing_serious_from_the_bidding_to_the_bill(gather):
    party = gather(deal(FIVE_SETS, 3))
    party.act(3, "bid 2")
    party.wait_for("+900")
    assert accessibility_faults(party.page) == []
    party.press("doudizhu_table.decline.bidding")
    party.act(1, "pass")
    party.act(2, "pass")
    party.act(3, "baodao play", "play KKKKKKKK")
    party.wait_for("没有能压过的牌")
    assert accessibility_faults(party.page) == []
    for bomb in "9" * 7, "5" * 7, "3" * 7, "BBRR":
        party.press("doudizhu_table.kinds.pass")
        party.act(1, "pass")
        party.act(2, "pass")
        party.act(3, f"play {bomb}")
    expect(dialog(party.page, "结算")).to_be_visible()
    assert accessibility_faults(party.page) == []
