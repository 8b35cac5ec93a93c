"""Rooms for tests to start from, and the parts of their pages."""

from playwright.sync_api import expect

from tests.web.browsing import button, dialog, post
from tests.web.doudizhu.seating import ONE_PLAY, deal

MAHJONG_WIN = "123456789m111p22z234s"  # the dealer has only to declare it

# Notes the length and the loudest sample of each recording that a page plays.
NOTE_RECORDINGS = """
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...given) {
        const { sampleRate, duration } = this.buffer;
        const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
        if (sampleRate === 8000) played.push({ duration, peak });
        start.apply(this, given);
    };
"""


def deal_short_hands(hall, hands=1):
    """Dou Dizhu that waits for seat 0 to pass, and then ends with one play from seat 3."""
    short = deal(ONE_PLAY, seat=3)
    short["marked"] = {"seat": 0, "card": short["hands"][0][0]}
    hall.deal_next(*[short] * hands)
    moves = (1, "pass"), (2, "pass"), (3, "bid 3"), (3, "pass"), (3, f"play {ONE_PLAY}")
    hall.script(*moves * hands)


def open_room(visit, *arguments, nickname="王阿姨", game="doudizhu", **options):
    """The page of a new room's owner."""
    page = visit(None, *arguments, nickname=nickname)
    page.goto(f"/t/{post(page, '/api/tables', game=game, **options)['id']}")
    expect(button(page, "准备")).to_be_visible()
    return page


def start_with_bots(owner, *friends):
    button(owner, "电脑补满").click()
    for page in owner, *friends:
        button(page, "准备").click()
    for page in owner, *friends:
        expect(button(page, "托管")).to_be_visible()


def seats(page):
    return page.get_by_role("list", name="座位").get_by_role("listitem")


def from_menu(page, name):
    button(page, "菜单").click()
    button(page, name).click()


def confirm(page, name):
    button(dialog(page, name), name).click()


def finish_hand(*pages):
    for page in pages:
        button(page, "托管").click()
    for page in pages:
        expect(dialog(page, "结算")).to_be_visible()
