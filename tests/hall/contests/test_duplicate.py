"""Nothing about a duplicate deal opens until every table has finished it."""

import json
import re

import pytest

from chaguan.core.fairness import commitment_to
from chaguan.hall.common.settings import Settings
from chaguan.hall.export.hands import export_hands
from chaguan.hall.store.schema import hands
from chaguan.verification import verify
from tests.hall.contests.helpers import Contest, ContestPage, play_together
from tests.hall.door.helpers import as_host
from tests.hall.door.routes import ROUTES
from tests.hall.door.test_walk import try_route
from tests.hall.rigged import FAIR
from tests.hall.scenes import refused


class TwoTables:
    """The first table has finished the first of two deals. Its first player directs, and hosts."""

    def __init__(self, hall, visitor, game):
        hall.set_timing(contest_start=0)
        hall.deal_next(*[FAIR] * 4)
        people = [visitor(f"选手{number}") for number in range(8)]
        self.contest = contest = Contest(
            people[0], game=game, duplicate=True, hands=2, spectators=True, aids=True
        )
        for person in people:
            contest.enter(person)
        self.round = contest.start()
        tables = {person: contest.table_of(person) for person in people}
        self.quick = {p: table for p, table in tables.items() if table == tables[people[0]]}
        self.slow = {p: table for p, table in tables.items() if p not in self.quick}
        self.tabs = play_together(self.quick, stop_at=2)
        self.hand = self.tabs[0].room["results"][0]["id"]
        with hall.engine.connect() as connection:
            self.record = json.loads(
                connection.execute(hands.select().filter_by(id=self.hand)).one().record
            )


def exported(hall, file):
    export_hands(Settings(data=hall.data, database_url=hall.settings.get("database_url")), file)
    return [json.loads(line)["deal"] for line in file.read_text().splitlines()]


def test_one_who_has_finished_a_deal_can_fetch_nothing_of_it_by_any_route(hall, visitor, tmp_path):
    day = TwoTables(hall, visitor, "wenling")
    player, [own], [other] = day.contest.director, {*day.quick.values()}, {*day.slow.values()}
    as_host(player)
    hidden = [day.record["fairness"]["secret"], day.record["deal"]["wall"][:40], '"actions"']
    keys = {"contest_id": day.contest.id, "key": day.contest.link, "number": "1"}
    body = {"hand": day.hand, "seat": 0, "upto": 0}
    query = body | {"table": other, "match": day.hand}
    seen = [json.dumps(tab.frames) for tab in day.tabs]
    ends_the_walk = "/leave", "/sign-out", "/delete", "/host/tables/{id}"
    for route in ROUTES:
        method, path = route.split()
        if path.endswith(ends_the_walk) or ("contest" in path and method not in ("GET", "SOCKET")):
            continue
        for id in (day.hand, own, other) if "{id}" in path else [day.hand]:
            known = keys | {"id": id}
            filled = re.sub(r"\{(\w+)\}", lambda name, known=known: known.get(name[1], "1"), path)
            seen.append(try_route(player, method, filled, query if method == "GET" else body)[0])
    assert [text[:200] for text in seen if any(each in text for each in hidden)] == []

    for path in "", "/replay", "/review":
        with refused("sealed"):
            visitor().get(f"/api/hands/{day.hand}{path}", seat=0)
    with refused("sealed"):
        visitor().post("/api/tables/practice", hand=day.hand, seat=0, upto=0)
    with refused("sealed"):
        player.get(f"/api/puzzles/{day.hand}-1")
    assert day.record["deal"] not in exported(hall, tmp_path / "early")

    for watch in False, True:
        [frame] = player.open(other, watch=watch).frames
        assert frame["problem"]["code"] == "hall.errors.private_table"
    with refused("private_table"):
        next(iter(day.slow)).get(f"/api/tables/{own}/results")
    assert len(player.get(f"/api/tables/{own}/results")) == 1

    page = ContestPage(next(iter(day.slow)), day.contest)
    assert sorted(table["hands"] for table in page["round"]["tables"]) == [0, 1]
    assert {(*table["scores"], table["watch"]) for table in page["round"]["tables"]} == {
        (0, 0, 0, 0, None)
    }
    assert {line["total"] for line in page["standings"]["lines"]} == {0}
    assert day.contest.hands(day.round) == []

    play_together(day.slow, stop_at=2)
    records = [player.get(f"/api/hands/{hand['id']}") for hand in day.contest.hands(day.round)]
    assert [each["deal"] for each in records] == [day.record["deal"]] * 2
    assert day.record["deal"] in exported(hall, tmp_path / "late")
    for record in records:
        verify(record)
    page.until(lambda: {table["hands"] for table in page["round"]["tables"]} == {1})

    # Whoever won, the next seat deals at both tables, under a secret that is still unknown.
    second = [person.open(table).catch_up() for person, table in (day.quick | day.slow).items()]
    assert {tab.view["dealer"] for tab in second} == {1}
    [commitment] = {tab.hand["commitment"] for tab in second}
    assert commitment != commitment_to(day.record["fairness"]["secret"])
    day.contest.end(day.round, force=True)


@pytest.mark.parametrize("way", ["the director ends the round", "the host closes the table"])
def test_a_deal_opens_once_the_slow_table_has_stopped(hall, visitor, way):
    day = TwoTables(hall, visitor, "doudizhu")
    director = day.contest.director
    if "director" in way:
        with refused("still_playing"):
            day.contest.end(day.round)
    else:
        as_host(director).http.delete(f"/api/host/tables/{next(iter(day.slow.values()))}")
        verify(director.get(f"/api/hands/{day.hand}"))
    ended = day.contest.end(day.round, force=True)
    assert sorted(table["hands"] for table in ended["tables"]) == [0, 1]
    verify(director.get(f"/api/hands/{day.hand}"))
    assert set(day.contest.totals().values()) == {0}  # nobody else held those cards
