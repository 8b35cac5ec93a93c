"""The checks of looks find each kind of fault that they are there for."""

from tests.web.browsing import UPRIGHT
from tests.web.checks import looks_faults

FAULTY = """<div aria-modal="true" style="position: fixed; inset: 0; font-size: 20px">
    <p style="transform: scale(0.5); width: 5em">scaled</p>
    <p style="zoom: 0.5">zoomed</p>
    <svg viewBox="0 0 100 100" width="40">
        <text y="50">drawn</text>
        <path data-lettering d="M0 0v17" stroke-width="1" />
    </svg>
    <p style="font-size: calc(60px - 2rem)">contrary</p>
    <button style="width: 30px; height: 60px">不出</button>
    <p style="margin-bottom: -1.5em">under</p>
    <p>over</p>
    <p style="width: 2em; overflow: hidden">clipped</p>
</div>"""


def test_each_planted_fault_is_found(visit):
    page = visit("/nowhere", bypass_csp=True)
    page.get_by_role("heading").wait_for()
    page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", FAULTY)
    faults = looks_faults(page, "planted", [UPRIGHT], ["en"])
    assert {fault.removeprefix("planted: ").rpartition(" at ")[0] for fault in faults} == {
        '"scaled" in "" is drawn at 10.0 px',
        '"zoomed" in "" is drawn at 10.0 px',
        '"drawn" in "" is drawn at 8.0 px',
        'lettering in "" is drawn at 10.0 px',
        'large text makes "contrary" in "" smaller',
        '"不出" is broken across lines',
        '"不出" is only 30×60 px to tap',
        '<p> "under" overlaps <p> "over"',
        '<p> "clipped" is clipped',
    }
