from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chaguan
from chaguan import ChaguanError
from chaguan.core.errors import Fault
from chaguan.core.fairness import commitment_to
from chaguan.core.registry import NAMES
from chaguan.verification import Flaw, verify
from tests.records import hall_record


@pytest.fixture(scope="module", params=NAMES)
def record(request):
    return hall_record(request.param)


def altered(record, path, change):
    twin = deepcopy(record)
    *way, last = (int(step) if step.lstrip("-").isdigit() else step for step in path.split("."))
    holder = reduce(getitem, way, twin)
    holder[last] = change(holder[last]) if callable(change) else change
    return twin


def reason_against(record):
    with pytest.raises(ChaguanError) as refusal:
        verify(record)
    return refusal.value.reason


def test_a_sound_record_gives_its_commitment_and_its_scores_at_the_stake(record):
    hand = verify(record)
    assert hand.commitment == record["fairness"]["commitment"]
    assert hand.scores == tuple(2 * score for score in hand.game.scores)
    assert any(hand.scores)


@pytest.mark.parametrize(
    ("path", "change", "reason"),
    [
        ("fairness.secret", "f" * 64, Flaw.SECRET),
        ("fairness.commitment", "f" * 64, Flaw.SECRET),
        ("fairness.contributions.0", "5f1c07aa90b3e2d5", Flaw.DEAL),
        ("fairness.contributions.0", "", Flaw.DEAL),
        ("fairness.contributions.0", "5f1c:07aa", Flaw.NOT_HEXADECIMAL),
        ("fairness.contributions.1", "5f1c07aa90b3e2d4", Flaw.BOT_CONTRIBUTED),
        ("fairness.method", "chaguan-deal-2", Flaw.METHOD),
        ("fairness", None, Flaw.NO_SOURCE),
        ("scores", lambda scores: [-score for score in scores], Flaw.SCORES),
        ("scores.3", lambda score: score + 1, Flaw.SCORES),
        ("stake", 3, Flaw.SCORES),
        ("actions.5.0", lambda seat: (seat + 2) % 4, Fault.RECORD_ACTION),
        ("actions.0.1", "win", Fault.RECORD_ACTION),
        ("actions", lambda actions: actions[:-1], Fault.HAND_NOT_OVER),
        ("actions", lambda actions: [*actions, actions[-1]], Fault.RECORD_ACTION),
        ("format", 2, Fault.NEWER_RECORD),
        ("rules_revision", 2, Fault.NEWER_RULES),
    ],
)
def test_a_changed_record_fails_for_its_own_reason(record, path, change, reason):
    assert reason_against(altered(record, path, change)) is reason


def test_a_stored_result_stands_after_its_rules_are_mended(record, monkeypatch):
    assert verify(record).rescored
    then = {**record, "scores": [-score for score in record["scores"]]}
    monkeypatch.setattr(type(verify(record).game.rules), "revision", 2)
    for old in then, {name: then[name] for name in then if name != "rules_revision"}:
        hand = verify(old)
        assert ([*hand.scores], hand.rescored) == (then["scores"], False)
    assert reason_against(then | {"rules_revision": 2}) is Flaw.SCORES


def test_a_new_secret_fails_even_with_its_own_hash(record):
    resealed = {"secret": "ab", "commitment": commitment_to("ab")}
    assert reason_against(altered(record, "fairness", lambda old: old | resealed)) is Flaw.DEAL


@pytest.mark.parametrize(
    ("name", "path", "change"),
    [
        ("doudizhu", "deal.hands", lambda hands: [hands[0], hands[1], hands[3], hands[2]]),
        ("doudizhu", "deal.marked.card", lambda card: card[0]),
        ("wenling", "deal.wall", lambda wall: wall[-2:] + wall[2:-2] + wall[:2]),
        ("wenling", "deal.dice.1.0", lambda die: die % 6 + 1),
        ("wenling", "deal.dealer", 2),
    ],
)
def test_any_other_deal_fails(name, path, change):
    assert reason_against(altered(hall_record(name), path, change)) is Flaw.DEAL


def test_a_record_of_the_library_has_nothing_to_verify():
    assert reason_against(chaguan.new_game("wenling", 1).record()) is Flaw.NO_SOURCE


@given(
    path=st.sampled_from(
        [
            "fairness",
            "fairness.secret",
            "fairness.commitment",
            "fairness.contributions",
            "fairness.dealer",
            "fairness.contributions.0",
            "fairness.method",
            "players",
            "players.0",
            "scores",
            "scores.0",
            "stake",
        ]
    ),
    junk=st.sampled_from([None, True, -1.5, 10**30, "é\ud800", [], [[]], [None] * 4]),
)
def test_junk_in_any_field_is_refused_in_one_line(record, path, junk):
    with pytest.raises(ChaguanError) as refusal:
        verify(altered(record, path, junk))
    assert len(str(refusal.value).encode().splitlines()) == 1
