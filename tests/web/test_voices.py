"""Recording one's calls, and hearing others' at the table."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.web.browsing import TIMERS, TINY, button, dialog, words
from tests.web.checks import accessibility_faults, looks_faults
from tests.web.rooms import NOTE_RECORDINGS
from tests.wenling.arranging import position

TITLE = words("voice.title")

# A microphone that hears one faint word, of 0.3 s, and reports when that and some silence are past.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [hum, faint] = [new OscillatorNode(context), new GainNode(context, {gain: 0})];
    const { stream } = hum.connect(faint).connect(context.createMediaStreamDestination());
    hum.start();
    window.sayWord = () => new Promise((done) => {
        const now = context.currentTime;
        faint.gain.setValueAtTime(0.03, now + 0.3).setValueAtTime(0, now + 0.6);
        hum.onended = done;
        hum.stop(now + 1);
    });
    return stream;
}"""
NOTE_SPEECH = "window.spoken = []; speechSynthesis.speak = ({text}) => text && spoken.push(text)"


def test_a_call_is_recorded_trimmed_levelled_heard_and_deleted(visit, hall):
    page = visit(None, TINY)
    page.add_init_script(f"{MICROPHONE};{NOTE_RECORDINGS};{TIMERS};holding = true")
    page.goto(f"http://127.0.0.1:{hall.port}/account")  # which browsers trust as they do HTTPS
    button(page, TITLE).tap()
    pung = page.get_by_role("group", name="碰", exact=True)
    button(pung, "录音").tap()
    button(pung, "说完了").tap()
    expect(pung.get_by_role("alert")).to_have_text(words("voice.silent"))

    button(pung, "录音").tap()
    expect(button(pung, "说完了")).to_be_visible()
    button(pung, "说完了").evaluate("async (done) => (await sayWord(), done.click())")
    page.wait_for_function("() => played.length")
    [heard] = page.evaluate("played")
    assert heard["peak"] > 0.15
    assert heard["duration"] < 0.9
    assert looks_faults(page, "voice", [TINY]) + accessibility_faults(page) == []

    page.reload()
    button(page, TITLE).tap()
    expect(button(pung, "重录")).to_be_visible()
    button(pung, "删除“碰”的录音").tap()
    expect(button(pung, "录音")).to_be_visible()


def test_a_claim_is_heard_only_once_it_is_made_and_never_from_the_muted(friends):
    game = position("3688m", "12m", "33668m")
    friends.reach(game)
    for seat, cue, size in (2, "pung", 800), (1, "chow", 1600), (2, "hello", 2400):
        friends.person(seat).put(f"/api/me/voice/{cue}", audio=b64encode(bytes(size)).decode())
    page = friends.page(3, stored={"muted": False})
    page.evaluate(f"() => {{ {NOTE_RECORDINGS}; {NOTE_SPEECH} }}")

    def heard():
        return [each["duration"] for each in page.evaluate("played")]

    button(page, words("table.say")).click()
    button(page, TITLE).click()
    expect(dialog(page, TITLE)).to_contain_text(words("talk.clip.plain_http"))
    expect(button(page, "录音")).to_have_count(0)
    button(page, words("common.close")).click()

    friends.play(0, "discard 3m")
    friends.play(1, "chow 123m")  # which the pung will overrule
    friends.say(2, "hello")
    page.wait_for_function("() => played.length")
    assert heard() == [0.3]
    friends.play(2, "pung 3m")
    page.wait_for_function("() => played.length > 1")
    assert (heard(), page.evaluate("spoken")) == ([0.3, 0.1], ["三万"])

    button(page, words("table.say")).click()
    page.get_by_role("switch", name="屏蔽小满").click()
    friends.play(2, "discard 8m")
    friends.play(0, "pung 8m")
    friends.play(0, "discard 6m")
    friends.play(2, "pung 6m")
    page.wait_for_function("() => spoken.filter((text) => text === '碰').length === 2")
    assert heard() == [0.3, 0.1]
