import pytest

from tests.hall.circles.helpers import new_circle, send, sit
from tests.hall.harness import ProcessHall, ThreadHall
from tests.hall.pads.client import Pad, landlord_won
from tests.hall.results.helpers import points
from tests.hall.scenes import cards, collect


@pytest.mark.postgres
@pytest.mark.redis
def test_another_node_has_all_results_of_one_that_was_killed(tmp_path, postgres, redis, visitor_to):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    with (
        ProcessHall(tmp_path / "a", **shared) as dying,
        ThreadHall(tmp_path / "b", **shared) as other,
    ):
        family = [visitor_to(dying, name) for name in "ABCD"]
        reader = visitor_to(other)
        circle = new_circle(*family, reader, game="doudizhu")
        dying.deal_next(cards(baodao=True))
        (table,) = {sit(each, circle) for each in family}
        tabs = [each.open(table) for each in family]
        collect([tab.until(lambda tab=tab: tab.hand) for tab in tabs])
        pad, users = Pad(reader.http, "doudizhu"), [each.me["id"] for each in family]
        send(family[0], "PUT", f"/api/circles/{circle['id']}/pads/{pad.first['key']}", users=users)
        dying.kill()
        pad.save(1, landlord_won(1, bid=2))
        assert points(reader, circle, period="month") == {"A": 1, "B": 5, "C": -3, "D": -3}
