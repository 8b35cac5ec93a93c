"""Every sound of the table, rendered offline by the browser from the client as it is built."""

from base64 import b64decode
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

import chaguan.hall
from tests.hall.harness import ThreadHall
from tests.web.browsing import Visitors

RATE = 24_000
TAKES = 2

# Seconds until it has faded for good, at least and at most.
LENGTHS = {
    **dict.fromkeys(["select", "lift", "tile", "card", "cards", "count"], (0.02, 0.25)),
    **dict.fromkeys(["pass", "meld", "call", "warning", "dice", "turn"], (0.15, 0.7)),
    **dict.fromkeys(["deal", "win", "lose", "bomb", "baodao"], (0.6, 1.5)),
    **dict.fromkeys(["four_jokers", "after_kong", "tuitu", "limit", "champion"], (1.5, 3.3)),
}

RENDER = """async ([address, rate, takes]) => {
    let seed = 1;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const { EFFECTS, Synth } = await import(address);
    const sounds = {};
    for (const [name, effect] of Object.entries(EFFECTS)) {
        sounds[name] = [];
        for (let take = 0; take < takes; take++) {
            const context = new OfflineAudioContext(1, 4 * rate, rate);
            effect(new Synth(context), take * 10);
            const samples = (await context.startRendering()).getChannelData(0);
            const sounding = samples.slice(0, samples.findLastIndex(Boolean) + 1);
            const reader = new FileReader();
            reader.readAsDataURL(new Blob([sounding]));
            await new Promise((done) => (reader.onload = done));
            sounds[name].push(reader.result.split(',')[1]);
        }
    }
    return sounds;
}"""


@pytest.fixture(scope="module")
def sounds(browser, tmp_path_factory):
    [script] = Path(chaguan.hall.__file__).with_name("static").glob("assets/effects-*.js")
    with ThreadHall(tmp_path_factory.mktemp("sounds")) as hall:
        visit = Visitors(browser, hall)
        rendered = visit("/missing").evaluate(RENDER, [f"/assets/{script.name}", RATE, TAKES])
        visit.close()
    return {
        name: [np.frombuffer(b64decode(take), np.float32) for take in takes]
        for name, takes in rendered.items()
    }


def seconds(samples):
    """Until it is last within 40 dB of its peak."""
    return np.flatnonzero(abs(samples) > abs(samples).max() / 100)[-1] / RATE


def level(samples):
    """In dB of full scale: the loudest 50 ms of what a phone's speaker can give."""
    spectrum = np.fft.rfft(samples, size := len(samples) + RATE)
    spectrum[np.fft.rfftfreq(size, 1 / RATE) < 300] = 0
    energy, window = np.cumsum(np.fft.irfft(spectrum, size) ** 2), RATE // 20
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def test_each_sound_can_be_heard_does_not_clip_and_ends_in_time(sounds):
    assert sounds.keys() == LENGTHS.keys()
    for name, (shortest, longest) in LENGTHS.items():
        for take in sounds[name]:
            assert -40 < level(take) < -14, name
            assert abs(take).max() < 0.7, name  # which leaves room for a move's sound under it
            assert shortest < seconds(take) < longest, name
            assert abs(take[-RATE // 200 :]).max() < 0.002, f"{name} is cut off"


def test_a_sound_grows_with_what_it_marks(sounds):
    for names in ("select", "card", "bomb", "four_jokers"), ("tile", "meld", "after_kong", "limit"):
        for lesser, greater in pairwise(sounds[name][0] for name in names):
            assert seconds(lesser) < seconds(greater)
            assert (lesser**2).sum() < (greater**2).sum()


def test_no_two_pieces_land_alike(sounds):
    for name in "tile", "card":
        first, second = (take[: RATE // 10] for take in sounds[name])
        assert abs(np.corrcoef(first, second)[0, 1]) < 0.9
