"""A shut hall behind a proxy that names nobody, so that all visitors come from its own machine."""

import pytest

from chaguan.hall.common.limits import Limit
from chaguan.hall.matchmaking import routes
from tests.hall.door.helpers import as_host, invited, refusal
from tests.hall.harness import ThreadHall


@pytest.mark.parametrize(
    ("named", "hosts_refusal"), [("", "no_such_code"), ("192.0.2.1", "too_often")]
)
def test_those_inside_are_counted_apart_only_where_no_address_is_known(
    tmp_path, visitor_to, monkeypatch, named, hosts_refusal
):
    def guess(visitor):
        visitor.http.headers["X-Forwarded-For"] = named
        return refusal(visitor.post, "/api/tables/find", code="000000")

    monkeypatch.setattr(routes, "CODES", Limit("codes", 1, 10))
    with ThreadHall(tmp_path, door="invited") as hall:
        host = as_host(visitor_to(hall))
        relative = invited(visitor_to(hall), host)
        assert [guess(visitor_to(hall)) for _ in range(2)] == ["no_such_code", "too_often"]
        assert [guess(relative) for _ in range(2)] == [hosts_refusal, "too_often"]
        assert guess(host) == hosts_refusal
