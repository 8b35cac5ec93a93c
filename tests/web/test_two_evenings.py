"""A family's first two evenings in a circle, on phones, behind a shut door, with the owner away."""

from collections import Counter
from datetime import datetime
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from chaguan.hall.store.schema import entries, users
from chaguan.hall.table.logic import matches
from tests.hall.circles.helpers import new_circle
from tests.hall.door.helpers import as_host
from tests.hall.harness import ThreadHall
from tests.hall.visitor import Visitor
from tests.web.browsing import UPRIGHT, button, dialog, link, words
from tests.web.rooms import deal_short_hands, finish_hand, seats

NAMES = ("外婆", "二舅", "王阿姨", "阿福", "小满", "表哥", "三姑", "老周")
TUESDAY, WEDNESDAY = (
    datetime.fromisoformat(moment).timestamp()
    for moment in ("2025-03-04T20:00+08:00", "2025-03-06T01:00+08:00")  # the second runs late
)


@pytest.fixture
def hall(tmp_path):
    with ThreadHall(tmp_path, door="invited") as started:
        yield started


@pytest.fixture
def circle(hall):
    owner = as_host(Visitor(hall, "陈伯"))
    yield new_circle(owner, game="doudizhu", options={"hands": 1, "stake": 2})
    owner.close()


def sit_down(*pages):
    for page in pages:
        button(page, "坐下").tap()
        expect(seats(page).first.or_(button(page, "托管"))).to_be_visible()


def finish_match(*pages):
    finish_hand(*pages)
    for page in pages:
        button(page, "看总成绩").tap()
        link(dialog(page, "总成绩"), words("common.home")).tap()


def ledger(hall, *evenings):
    """Points by name, and under None the bot's."""
    query = select(users.c.nickname, entries.c.points).select_from(entries.outerjoin(users))
    totals = Counter()
    with hall.engine.connect() as connection:
        for name, points in connection.execute(query.where(entries.c.finished_at.in_(evenings))):
            totals[name] += points
    return dict(totals)


def shown(page, lines):
    expect(page.locator("[data-totals] li")).to_have_count(lines)
    names, points = (
        page.locator(f"[data-totals] li .{part}").all_inner_texts() for part in ("name", "points")
    )
    return {
        name if name in NAMES else None: int(text.replace("−", "-"))
        for name, text in zip(names, points, strict=True)
    }


def test_eight_people_play_two_evenings_with_the_owner_away(hall, visit, circle, monkeypatch):
    invitation = f"/j/{circle['link_key']}"
    deal_short_hands(hall, 4)

    # The first evening: all follow the link, and fill two tables.
    monkeypatch.setattr(matches, "time", SimpleNamespace(time=lambda: TUESDAY))
    phones = []
    for name in NAMES:
        phones.append(phone := visit(invitation, UPRIGHT))
        phone.get_by_role("textbox").fill(name)
        button(phone, "加入亲友圈").tap()
        sit_down(phone)
    assert Counter(phone.url for phone in phones).most_common() == [
        (phones[0].url, 4),
        (phones[4].url, 4),
    ]
    finish_match(*phones[:4])

    # At the second table, 小满 is to speak when her browser forgets her.
    expect(button(phones[4], "3分")).to_be_visible()
    phones[4].context.close()
    phones[4] = visit(invitation, UPRIGHT)
    button(phones[4], words("recovery.comeback.say")).tap()
    for neighbour in phones[5:7]:
        button(neighbour, "是小满").tap()
    expect(button(phones[4], "3分")).to_be_visible()
    finish_match(*phones[4:])

    # The second evening: seven come, and the three who are left over take a bot.
    monkeypatch.setattr(matches, "time", SimpleNamespace(time=lambda: WEDNESDAY))
    phones[0].context.close()
    full, short = phones[:3:-1], phones[1:4]
    sit_down(*full)
    finish_match(*full)
    sit_down(*short)
    button(short[0], "电脑补位").tap()
    for phone in short[1:]:
        button(phone, "同意补位").tap()
    finish_match(*short)

    page = phones[4]
    link(page, "战绩").tap()
    assert shown(page, 8) == ledger(hall, WEDNESDAY)
    assert ledger(hall, WEDNESDAY)[None] > 0
    button(page, "往前").tap()
    expect(page.locator("[data-totals]")).to_contain_text("外婆")
    assert shown(page, 8) == ledger(hall, TUESDAY)
    page.get_by_role("radio", name="每周").tap()
    assert shown(page, 9) == ledger(hall, TUESDAY, WEDNESDAY)
