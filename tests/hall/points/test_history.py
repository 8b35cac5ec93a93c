from chaguan.hall.common.keys import new_key
from tests.hall.results.helpers import settle
from tests.hall.scenes import cards, collect, go_on, quick_hand


def shares(match):
    return {share["name"] or share["level"]: share["points"] for share in match["shares"]}


def test_a_rematch_at_one_table_is_a_match_of_its_own(hall, family):
    tabs = quick_hand(family, hall, hands=2)
    for _ in range(2):
        hall.deal_next(cards(baodao=True))
        go_on(tabs)
        collect(tabs)
    matches = family[0].get("/api/me/matches")
    assert [(match["hands"], shares(match)["阿姨"]) for match in matches] == [(1, 3), (2, 6)]
    assert len(family[0].get("/api/me/hands", match=matches[1]["id"])) == 2


def test_a_resumed_match_is_listed_once_with_only_the_hands_that_one_played(hall, family, visitor):
    long, short = new_key(), new_key()
    for hour, (table, players) in enumerate(
        [
            (long, family),
            (short, family),
            (long, family[::-1]),
            (long, ["easy", *family[1:]]),
        ]
    ):
        when = f"2027-01-01T1{hour}:00+08:00"
        settle(hall, None, players, [6, -1, -2, -3], when, table=table, serial=hour + 1)
    [first] = family[0].get("/api/me/matches", limit=1)
    [second] = family[0].get("/api/me/matches", before=first["finished_at"])
    assert (first["hands"], second["hands"]) == (2, 1)
    assert shares(first) == {"阿姨": 3, "Dee": 3, "Ben": -3, "Chen": -3}
    assert shares(family[1].get("/api/me/matches")[0])["easy"] == 6
    assert visitor().get("/api/me/hands", match=first["id"]) == []
    assert family[0].get("/api/me/matches", game="doudizhu") == []
