"""The fullest states, at every size and in every language."""

import os
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.hall.visitor import Visitor
from tests.web.browsing import LANGUAGES, SCREENS, button, dialog, post, words
from tests.web.checks import accessibility_faults, layout_faults
from tests.web.doudizhu.seating import FIVE_SETS, ONE_PLAY, deal, hand

NAMES = (
    "弄堂口最会打牌的那位阿姨就是我呀",
    "WWWWWWWWWWWWWWWW",
    "一二三四五六七八九十百千万亿兆京",
    "Mmmmmmm Mmmmmmmm",
)


class Party:
    """A person in a browser at seat 0, and three friends with long names on sockets."""

    def __init__(self, visit, hall, language, **options):
        self.language = language
        self.page = visit(None, language=language, nickname=NAMES[0], **options)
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
        button(self.page, words(key, self.language).format(**blanks)).click()

    def act(self, seat, *actions):
        tab = self._tabs[seat]
        for action in actions:
            tab.catch_up().until(lambda: tab.decision is not None).act(action)

    def wait_for(self, text):
        expect(self.page.get_by_text(text)).to_be_visible()

    def close(self):
        for friend in self._friends:
            friend.close()


@pytest.fixture
def gather(visit, hall):
    with ExitStack() as parties:

        def start(dealt, language, **options):
            hall.deal_next(dealt)
            return parties.enter_context(closing(Party(visit, hall, language, **options)))

        yield start


def expect_clean(page, name):
    """Set SCREENSHOTS to a folder, to look at each state too."""
    faults = {}
    for screen in SCREENS:
        page.set_viewport_size(screen.size)
        faults[str(screen)] = layout_faults(page)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{screen}.png"))
    assert not any(faults.values()), f"{name}: {faults}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_landlords_choices_33_cards_and_the_longest_bill_fit(gather, language):
    party = gather(deal(FIVE_SETS), language)
    party.wait_for("+1200")
    expect_clean(party.page, f"bidding-{language}")
    party.press("doudizhu_table.kinds.bid", bid=3)
    party.press("doudizhu_table.kinds.tanda")
    party.wait_for("12000")
    expect_clean(party.page, f"baodao-{language}")
    party.press("doudizhu_table.kinds.baodao_collect")
    expect(dialog(party.page, words("table.settlement.title", language))).to_be_visible()
    expect_clean(party.page, f"bill-{language}")


@pytest.mark.parametrize(
    ("language", "landlord", "large"),
    [("zh-Hans", 3, False), ("zh-Hant", 1, False), ("en", 2, False), ("zh-Hans", 2, True)],
)
def test_an_open_hand_with_five_shown_sets_fits(gather, language, landlord, large):
    party = gather(deal(FIVE_SETS, landlord), language, stored={"large-text": large})
    party.act(landlord, "bid 3", "tanda", "baodao play")
    party.wait_for("×8")
    expect_clean(party.page, f"sets{landlord}-{language}")
    party.act(landlord, "play KKKKKKKK")
    for seat in range(landlord + 1, 4):
        party.act(seat, "pass")
    hand(party.page, language).first.click()
    hand(party.page, language).last.click()
    party.wait_for(words("doudizhu.errors.not_a_play", language))
    expect_clean(party.page, f"bomb{landlord}-{language}")


@pytest.mark.parametrize(("language", "landlord"), list(zip(LANGUAGES, (1, 2, 3), strict=True)))
def test_a_play_of_33_cards_fits_among_hands_that_lie_face_up(gather, language, landlord):
    party = gather(deal(ONE_PLAY, landlord), language)
    party.act(landlord, "bid 3", "pass", f"play {ONE_PLAY}")
    party.press("table.settlement.peek")
    expect_clean(party.page, f"plane-{language}")


def test_a_table_that_waits_comes_to_rest_even_with_a_clock(gather):
    """A page that is always drawing shows each tap a frame later."""
    party = gather(deal(FIVE_SETS), "zh-Hans", reduced_motion="no-preference")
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
    party = gather(deal(ONE_PLAY, 2), "zh-Hans")
    party.act(2, "bid 3", "pass", "play 34567")
    page = visit(f"/t/{party.table}")
    expect(page.get_by_role("img", name="3，4，5，6，7", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name="盖着的手牌")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)
    expect_clean(page, "watching")


def test_axe_finds_nothing_serious_from_the_bidding_to_the_bill(gather):
    party = gather(deal(FIVE_SETS, 3), "zh-Hans")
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
