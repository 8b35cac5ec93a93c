"""Generated requests and messages cause no fault and change no game."""

import json

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import response_schema_conformance

from chaguan.hall.api.app import Api
from chaguan.hall.common import metrics
from chaguan.hall.table.messages.commands import COMMANDS
from tests.hall.scenes import on_turn, play, start

KINDS = list(COMMANDS.json_schema()["discriminator"]["mapping"])
FIELDS = {name for each in COMMANDS.json_schema()["$defs"].values() for name in each["properties"]}

scalars = st.none() | st.booleans() | st.integers() | st.integers(-1, 4) | st.floats() | st.text()
values = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5
)
shaped = st.builds(
    lambda kind, fields: json.dumps({**fields, "type": kind}),
    st.sampled_from(KINDS),
    st.dictionaries(st.sampled_from(sorted(FIELDS - {"id"})), values, max_size=2),
)
actions = st.builds(
    lambda verb, rest: f"{verb} {rest}",
    st.sampled_from(["play", "bid", "discard", "chow", "kong", ""]),
    st.text("3456789TJQKA2BRmpsz♥ \0", max_size=40) | st.text(max_size=40),
)


@pytest.fixture
def running_game(family):
    """Afterwards it must be as it was, and go on."""
    tabs = start(family, "wenling", spectators=True)
    play(tabs, 3)
    before, faults = [tab.view for tab in tabs], metrics.TABLE_FAULTS._value.get()
    yield tabs
    assert [tab.catch_up().view for tab in tabs] == before
    assert metrics.TABLE_FAULTS._value.get() == faults
    on_turn(tabs).act()


def test_the_http_api_keeps_to_its_document(hall, running_game, visitor, caplog):
    api = schemathesis.openapi.from_dict(Api().openapi())
    checks = [schemathesis.checks.not_a_server_error, response_schema_conformance]
    for operation in (found.ok() for found in api.get_all_operations()):
        stranger = visitor()
        modes = st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)

        @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(modes, st.booleans())
        def survives(case, at_the_real_table):
            if at_the_real_table and "id" in case.path_parameters:
                case.path_parameters["id"] = running_game[0].table
            headers = {"Cookie": f"chaguan={stranger.http.cookies['chaguan']}", **forwarded}  # noqa: B023
            case.call_and_validate(hall.url, headers=headers, checks=checks)

        forwarded = {"X-Forwarded-For": stranger.http.headers["X-Forwarded-For"]}
        survives()
    assert not [record for record in caplog.records if record.exc_info]


def test_no_message_from_a_spectator_changes_the_table(running_game, visitor):
    spectator = visitor().open(running_game[0].table)
    room = spectator.room

    @settings(max_examples=150)
    @given(shaped | st.text() | st.binary())
    def survives(message):
        spectator.socket.send(message)
        assert spectator.catch_up().room == room

    survives()


def test_no_action_out_of_turn_changes_the_game(running_game):
    mover = on_turn(running_game)
    idle = next(tab for tab in running_game if tab.decision is None)

    @given(actions, st.integers() | st.just(mover.decision))
    def survives(action, decision):
        idle.send("act", decision=decision, action=action)
        mover.send("explain", action=action)

    survives()
