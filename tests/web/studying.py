"""Reaching the replay and the review of a hand, as a player does."""

import json

from playwright.sync_api import expect

from tests.web.browsing import button, dialog, words


def settlement_after_autopilot(page):
    """Let the autopilot finish the hand in play."""
    settlement, autopilot = dialog(page, "结算"), button(page, "托管")
    autopilot.dispatch_event("click")  # a hand that is won from the deal may cover it already
    expect(settlement).to_be_visible(timeout=60_000)
    return settlement


def short_hand(visit, hall, *arguments):
    """The settlement of a hand in which all four passed."""
    hall.deal_fairly()
    hall.script(*((seat, "pass") for seat in range(4)))
    page = visit.against_bots("doudizhu", *arguments, rules={"huangfan": True})
    return settlement_after_autopilot(page)


def expect_verdict(scope, verdict, *findings):
    summary = scope.get_by_text(words(f"fairness.verdicts.{verdict}"))
    expect(summary).to_be_visible()
    if findings:
        summary.click()
    for finding in findings:
        expect(scope.get_by_text(words(f"fairness.checks.{finding}"))).to_be_visible()


def pick_file(page, content):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "hand.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def expect_move(page, number):
    expect(page.get_by_role("slider")).to_have_value(str(number))
