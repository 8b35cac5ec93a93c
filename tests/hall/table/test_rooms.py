import pytest

from chaguan.hall.common.sockets import FINAL, RECONNECT
from chaguan.hall.matchmaking.routes import CODES
from chaguan.hall.matchmaking.service import MAX_TABLES_A_USER
from tests.hall.scenes import (
    cards,
    collect,
    gather,
    go_on,
    on_turn,
    play,
    quick_hand,
    refused,
    start,
)


def names(tab):
    return [seat and (seat["level"] or seat["name"]) for seat in tab.catch_up().room["seats"]]


def test_friends_meet_by_code_and_the_match_starts_when_all_are_ready(family):
    [owner] = gather(family[:1], "wenling", stake=5, rules={"nao": "always"})
    assert owner.room["options"]["clock"] is None
    found = family[1].post("/api/tables/find", code=" ".join(owner.room["code"]))
    friend = family[1].open(found["id"])
    friend.ask("sit", seat=2)
    owner.ask("add_bot", seat=1, level="easy")
    owner.ask("add_bot")
    assert names(friend) == ["阿姨", "easy", "Ben", "normal"]
    owner.ask("ready")
    assert friend.catch_up().phase == "waiting"
    friend.ask("ready")
    friend.until(lambda: friend.hand)
    assert (friend.hand["stake"], friend.view["seat"], friend.view["nao"]) == (5, 2, True)


def test_only_the_owner_arranges_the_room_and_only_before_the_start(family):
    owner, friend = gather(family[:2])
    for command, fields in [("add_bot", {}), ("remove", {"seat": 0}), ("speed", {"speed": "fast"})]:
        with refused("not_owner"):
            friend.ask(command, **fields)
    with refused("seat_taken"):
        owner.ask("add_bot", seat=1)
    with refused("unknown_level"):
        owner.ask("add_bot", level="genius")
    owner.ask("add_bot")
    go_on([owner, friend])
    with refused("already_started"):
        owner.ask("remove", seat=1)


def test_new_options_must_be_agreed_to_again(family):
    owner, friend = gather(family[:2])
    friend.ask("ready")
    with refused("unknown_rule"):
        owner.ask("configure", options={"game": "wenling", "rules": {"huangfan": True}})
    with refused("bad_request"):
        owner.ask("configure", options={"game": "wenling", "stake": 0})
    assert friend.catch_up().room["seats"][1]["ready"]
    owner.ask("configure", options={"game": "wenling", "stake": 100})
    assert not friend.catch_up().room["seats"][1]["ready"]


def test_freeing_a_seat_is_no_ban_and_a_ban_can_be_undone(family):
    owner, friend = gather(family[:2])
    owner.ask("remove", seat=1)
    assert friend.until_closed() == FINAL
    assert friend.frames[-1]["problem"]["code"] == "hall.errors.unseated"
    assert family[1].open(owner.table).seat == 1

    owner.ask("remove", seat=1, ban=True)
    assert family[1].open(owner.table).frames[-1]["problem"]["code"] == "hall.errors.removed"
    assert names(owner) == ["阿姨", None, None, None]
    [banned] = owner.room["banned"]
    assert banned["name"] == "Ben"
    for _ in range(2):
        owner.ask("unban", key=banned["key"])
    assert family[1].open(owner.table).seat == 1


def test_a_match_ends_in_standings_and_can_be_played_again_under_the_same_rules(hall, family):
    tabs = quick_hand(family, hall, hands=2, stake=10, rules={"huangfan": True})
    assert tabs[1].phase == "between"
    hall.deal_next(cards(baodao=True))
    go_on(tabs)
    collect(tabs)
    assert (tabs[1].phase, tabs[1].room["totals"]) == ("finished", [60, -20, -20, -20])

    tabs[0].ask("ready")
    assert tabs[1].catch_up().phase == "finished", "the others are still reading the bill"
    go_on(tabs)
    assert (tabs[1].hand["number"], tabs[1].room["totals"]) == (1, [0, 0, 0, 0])
    assert tabs[1].view["rules"]["huangfan"]


def test_those_who_stay_can_play_again_when_the_owner_has_vanished(hall, family):
    hall.set_timing(absence=0.05)
    owner, friend = quick_hand(family[:2], hall, hands=1)
    owner.close()
    friend.ask("ready")
    friend.until(lambda: friend.phase == "waiting").ask("remove", seat=0)
    friend.ask("add_bot")
    assert friend.until(lambda: friend.phase == "playing").room["seats"][1]["owner"]


def test_a_finished_table_is_listed_on_request_and_its_results_are_read_in_pages(hall, family):
    [tab] = quick_hand(family[:1], hall, hands=1)
    assert family[0].get("/api/me/tables") == []
    assert [each["phase"] for each in family[0].get("/api/me/tables", finished=True)] == [
        "finished"
    ]
    path = f"/api/tables/{tab.table}/results"
    assert family[0].get(path) == tab.room["results"]
    assert family[0].get(path, before=1) == []
    go_on([tab])
    assert family[0].get(path) == []


def test_an_account_that_is_deleted_leaves_no_name_at_a_table_that_it_had_left(hall, family):
    owner, friend = quick_hand(family[:2], hall)
    friend.ask("leave")
    family[1].post("/api/me/delete")
    assert [each["name"] for each in owner.catch_up().room["entrants"][:2]] == ["阿姨", ""]


@pytest.mark.parametrize("page", ["home", "another table"])
def test_a_page_anywhere_in_the_hall_hears_that_a_table_waits(hall, family, page):
    owner, friend = quick_hand(family[:2], hall)
    friend.close()
    if page == "home":
        other = family[1].browse()
    else:
        [other] = gather(family[1:2])
        other.ask("listen")
    owner.until(lambda: owner.room["seats"][1]["elsewhere"]).ask("ready")
    other.until(lambda: other.calls == [owner.table])
    other.close()
    owner.until(lambda: not owner.room["seats"][1]["elsewhere"])


def test_a_page_that_is_signed_out_stops_being_present(hall, family):
    owner, friend = gather(family[:2])
    friend.close()
    page = family[1].browse()
    owner.catch_up().until(lambda: owner.room["seats"][1]["elsewhere"])
    family[1].post("/api/sign-out")
    assert page.until_closed() == RECONNECT
    owner.until(lambda: not owner.room["seats"][1]["elsewhere"])


def test_a_hand_that_all_pass_is_stored_and_doubles_the_next_stake(family):
    tabs = start(family, rules={"huangfan": True})
    while tab := on_turn(tabs):
        tab.act("pass")
    assert family[0].get(f"/api/hands/{tabs[0].room['results'][0]['id']}")["scores"] == [0] * 4
    go_on(tabs)
    assert tabs[0].hand["stake"] == 2


def test_a_paused_table_takes_no_moves(family):
    tabs = start(family)
    tabs[3].ask("pause", paused=True)
    with refused("paused"):
        on_turn(tabs).act()
    tabs[2].ask("pause", paused=False)
    on_turn(tabs).act()


def test_a_latecomer_takes_a_bots_seat_from_the_next_hand_and_sees_nothing_until_then(family):
    [owner] = start(family[:1])
    late = family[1].open(owner.table)
    late.ask("sit", seat=2)
    assert (late.seat, late.you["promised"], late.hand) == (None, 2, None)
    play([owner])
    assert names(late) == ["阿姨", "normal", "Ben", "normal"]
    go_on([owner, late])
    assert len(late.view["hand"]) >= 25


def test_a_bot_takes_the_seat_of_one_who_leaves_and_the_room_gets_a_new_owner(family):
    owner, friend = start(family[:2])
    family[0].post(f"/api/tables/{owner.table}/leave")
    assert family[0].get("/api/me/tables") == []
    play([friend])
    assert names(friend) == ["normal", "Ben", "normal", "normal"]
    assert friend.room["seats"][1]["owner"]
    assert len(family[0].get("/api/me/hands")) == 1, "the hand that was left still counts"


@pytest.mark.parametrize("phase", ["waiting", "playing", "between", "finished"])
def test_each_role_can_leave_in_each_phase_and_the_last_closes_the_table(
    hall, family, visitor, phase
):
    options = {"spectators": True, "hands": 1 if phase == "finished" else 2}
    if phase in ("waiting", "playing"):
        tabs = (gather if phase == "waiting" else start)(family, **options)
    else:
        tabs = quick_hand(family, hall, **options)
    spectator = visitor().open(tabs[0].table, watch=True)
    for tab in spectator, *tabs[:3]:
        tab.ask("leave")
        tab.close()
        assert tabs[3].catch_up().phase in (phase, "between")
    tabs[3].ask("leave")
    assert tabs[3].until_closed() == FINAL
    assert family[3].open(tabs[3].table).frames[-1]["problem"]["code"].endswith("no_such_table")


def test_most_can_vote_to_stop_after_this_hand(hall, family):
    hall.deal_next(cards(baodao=True))
    tabs = start(family)
    for farmer in tabs[1:]:
        farmer.ask("vote")
    assert tabs[0].catch_up().phase == "playing", "three losers cannot void a hand"
    collect(tabs)
    assert (tabs[0].phase, tabs[0].room["totals"]) == ("finished", [3, -1, -1, -1])


def test_all_together_can_stop_at_once(family):
    tabs = start(family)
    for tab in tabs:
        tab.ask("vote")
    assert (tabs[3].phase, tabs[3].room["results"]) == ("finished", [])


def test_a_phrase_reaches_the_table_but_not_in_a_flood(hall, family):
    hall.set_timing(phrase=600)
    owner, friend = gather(family[:2])
    friend.ask("say", phrase="hello")
    with refused("too_often"):
        friend.ask("say", phrase="hurry")
    said = [frame for frame in owner.catch_up().frames if frame["type"] == "said"]
    assert said == [{"type": "said", "seat": 1, "phrase": "hello"}]


def test_a_program_is_marked_as_a_bot(visitor):
    owner, _ = gather([visitor(), visitor("Robo", bot=True)])
    seat = owner.catch_up().room["seats"][1]
    assert (seat["name"], seat["bot"], seat["level"]) == ("Robo", True, None)


def test_one_user_cannot_hold_tables_without_end(visitor):
    host = visitor()
    rooms = [host.post("/api/tables", game="wenling")["id"] for _ in range(MAX_TABLES_A_USER)]
    with refused("too_many_tables"):
        host.post("/api/tables", game="wenling")
    host.post(f"/api/tables/{rooms[0]}/leave")
    assert host.post("/api/tables", game="wenling")


def test_room_codes_cannot_be_guessed_through(visitor):
    stranger = visitor()
    for _ in range(CODES.times):
        with refused("no_such_code"):
            stranger.post("/api/tables/find", code="000000")
    with refused("too_often"):
        stranger.post("/api/tables/find", code="000000")
