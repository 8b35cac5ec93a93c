"""Answering a puzzle on its board, as a player does."""

import re

from tests.hall.puzzles.helpers import shipped
from tests.web.browsing import button, dialog, words
from tests.web.wenling.sitting import actions, hand


def puzzle_id(page):
    """Once the page has come to one."""
    page.wait_for_url(re.compile(r"/puzzles/[0-9a-z-]+(\?|$)"))
    return re.search(r"/puzzles/([0-9a-z-]+)", page.url)[1]


def puzzle_on(page):
    return shipped(puzzle_id(page))


def verdict(page, grade):
    return dialog(page, words(f"puzzles.grades.{grade}"))


def make_wenling_move(page, action):
    """A call that has several forms is not provided for."""
    verb, _, tile = action.partition(" ")
    if verb == "discard":
        hand(page).locator(f"button:has([data-tile='{tile}'])").first.click()
    actions(page).filter(has_text=words(f"wenling.calls.{verb}")).first.click()


def make_doudizhu_play(page, action):
    for rank in action.partition(" ")[2]:
        page.locator(f"button[data-card^='{rank}'][aria-pressed=false]").first.press("Space")
    call = "doudizhu_table.kinds.pass" if action == "pass" else "doudizhu_table.play"
    button(page, words(call)).click()
