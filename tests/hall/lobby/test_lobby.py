import json

from websockets.sync.client import connect

from tests.hall.scenes import gather, refused
from tests.hall.visitor import PATIENCE


def test_the_lobby_follows_public_tables_live_and_leaves_out_the_rest(hall, family):
    with connect(f"ws://127.0.0.1:{hall.port}/api/lobby/socket", proxy=None) as lobby:
        [private], [public] = gather(family[:1]), gather(family[1:2], public=True)
        family[2].open(public.table)
        names = []
        while names != ["Ben", "Chen"]:
            tables = {table["id"]: table for table in json.loads(lobby.recv(PATIENCE))["tables"]}
            seats = tables.get(public.table, {}).get("seats", [])
            names = [seat["name"] for seat in seats if seat]
    assert private.table not in tables


def test_four_who_ask_for_a_quick_match_play_each_other(hall, family):
    hall.set_timing(quick_match=600)
    tabs = [each.open(each.post("/api/tables/quick", game="wenling")["id"]) for each in family]
    assert len({tab.table for tab in tabs}) == 1
    assert tabs[0].until(lambda: tabs[0].hand).hand["clock"]
    assert family[0].post("/api/tables/quick", game="wenling")["id"] == tabs[0].table
    with refused("not_now"):
        tabs[0].ask("pause", paused=True)


def test_bots_fill_a_quick_match_after_a_short_wait(hall, visitor):
    hall.set_timing(quick_match=2)
    person = visitor()
    tab = person.open(person.post("/api/tables/quick", game="doudizhu")["id"])
    assert 0 < tab.you["starts_in"] <= 2
    tab.until(lambda: tab.hand)
    assert [seat["bot"] for seat in tab.room["seats"]] == [False, True, True, True]
