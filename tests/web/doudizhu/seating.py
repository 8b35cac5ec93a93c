"""Fixed deals, and the parts of the Dou Dizhu table by name."""

import random
from collections import Counter

from playwright.sync_api import expect

from chaguan.doudizhu.game import Doudizhu
from tests.web.browsing import button, words

# Each is a landlord's 33 cards, of which the last eight are the kitty.
ORDINARY = "R22AAAKKQQJJTT99887766554" + "44433335"
ONE_SET = "8888888" + "R22AAAKKQQJJTT9977" + "66554433"
FIVE_SETS = "K" * 8 + "9" * 7 + "5" * 7 + "3" * 7 + "BBRR"
ONE_PLAY = "".join(rank * 3 for rank in "3456789TJQK")


def deal(cards, seat=0):
    """The seat speaks first, and holds these cards once it has the kitty."""
    rest = list((Counter(card[0] for card in Doudizhu.deck) - Counter(cards)).elements())
    random.Random(1).shuffle(rest)
    hands = ["".join(rest[start : start + 25]) for start in (0, 25, 50)]
    hands.insert(seat, cards[:25])
    return {"hands": hands, "kitty": cards[25:], "marked": {"seat": seat, "card": cards[0]}}


def others_pass(times):
    return [(seat, "pass") for seat in (1, 2, 3)] * times


def hand(page, language="zh-Hans"):
    group = page.get_by_role("group", name=words("doudizhu_table.hand", language), exact=True)
    return group.get_by_role("button")


def of_rank(page, rank):
    return page.locator(f"button[data-card^='{rank}']")


def raised(page):
    return page.locator("button[data-card][aria-pressed=true]")


def raised_ranks(page):
    return "".join(raised(page).evaluate_all("cards => cards.map(card => card.dataset.card[0])"))


def verdict(page):
    return page.get_by_role("group", name="你的操作").get_by_role("status")


def say(page, *calls):
    for call in calls:
        button(page, call).click()


def take_the_lead(visit, hall, cards, *arguments, **options):
    """A landlord who is about to lead, with nothing declared."""
    hall.deal_next(deal(cards))
    page = visit.against_bots("doudizhu", *arguments, **options)
    say(page, "3分", "不摊")
    expect(button(page, "提示")).to_be_enabled()
    return page
