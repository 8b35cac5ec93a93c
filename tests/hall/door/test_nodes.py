"""The door, the host's orders and the ways back in hold across the nodes of a cluster."""

import pytest

from tests.hall.circles.helpers import send
from tests.hall.door.helpers import as_host, invited, refusal, set_access, use, why_closed
from tests.hall.harness import ThreadHall
from tests.hall.recovery.scenes import Match


@pytest.mark.postgres
@pytest.mark.redis
def test_what_is_done_on_one_node_holds_at_a_table_on_another(
    tmp_path, postgres, redis, visitor_to
):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url, "door": "invited"}
    with (
        ThreadHall(tmp_path / "a", **shared) as first,
        ThreadHall(tmp_path / "b", **shared) as second,
    ):
        host = as_host(visitor_to(second))
        match = Match([invited(visitor_to(first), host) for _ in range(4)])

        (back := visitor_to(second)).post("/api/comebacks", table=match.table)
        match.answer(3, 3)
        assert back.open(match.table).seat == 3

        link = back.post("/api/me/device-link")
        use(tablet := visitor_to(first), link)
        assert refusal(use, visitor_to(second), link) == "dead_link"

        sockets = tablet.browse(), tablet.open(match.table)
        set_access(host, back, "banned")
        assert all(socket.until_closed() for socket in sockets)
        assert why_closed(tablet.open(match.table)) == "banned"

        send(host, "DELETE", f"/api/host/tables/{match.table}")
        assert {why_closed(tab) for tab in match.tabs} == {"no_such_table"}
