"""Nothing that a seat or a spectator receives tells more than that viewer may know."""

import json
from itertools import groupby

import pytest
from pydantic import TypeAdapter

import chaguan
from chaguan.bots import roster
from chaguan.core.registry import NAMES
from chaguan.hall.common.sockets import FINAL
from tests.hall.scenes import cards, on_turn, play_moves, refused, start, tiles


def as_json(value):
    return json.loads(TypeAdapter(type(value)).dump_json(value))


def views_received(tab):
    history = []
    for frame in tab.frames:
        if frame["type"] == "hand":
            assert frame["history_from"] == len(history), "no history is sent twice"
            history = history + frame["view"]["history"]
            yield frame["view"] | {"history": history}


@pytest.mark.parametrize("game", NAMES)
def test_over_a_whole_hand_each_viewer_gets_its_own_views_and_nothing_else(family, visitor, game):
    tabs = start(family, game, spectators=True, public=True, hands=1)
    spectator = visitor().open(tabs[0].table)
    aided = [each.visitor.open(each.table, aids=True) for each in (*tabs, spectator)]
    everyone, responses, aids = [*tabs, spectator], [], []
    paths = "me", "me/tables", "me/hands", "lobby", f"tables/{spectator.table}/invitation"
    for move in range(1000):
        if not (mover := on_turn(tabs)):
            break
        if move % 25 == 0:
            responses += [tab.visitor.get(f"/api/{path}") for tab in everyone for path in paths]
            aids.append((mover.seat, move, mover.ask("aids")["aids"]))
        mover.act()

    record = family[0].get(f"/api/hands/{tabs[0].room['results'][0]['id']}")
    positions = [chaguan.replay(record, upto) for upto in range(len(record["actions"]) + 1)]
    for tab in everyone:
        allowed = [view for view, _ in groupby(each.view(tab.seat) for each in positions)]
        assert list(views_received(tab.catch_up())) == [as_json(view) for view in allowed]
    for seat, move, sent in aids:
        assert sent == as_json(roster(game).aids(positions[move].view(seat), None))
    for tab in aided:
        allowed = [view for view, _ in groupby(each.view(tab.seat) for each in positions)]
        assert [frame["aids"] for frame in tab.catch_up().frames if frame["type"] == "hand"] == [
            None if tab.seat is None or view.scores else as_json(roster(game).aids(view, None))
            for view in allowed
        ]

    frames = [frame for tab in everyone for frame in tab.frames if frame["type"] != "aids"]
    besides_views = json.dumps([responses, [frame | {"view": None} for frame in frames]])
    source = record["fairness"]
    for secret in source["secret"], *source["contributions"], '"deal"', '"wall"', '"kitty"':
        assert secret not in besides_views
    assert not any(piece in besides_views for piece in ("\\u2665", '"5m"', '"1z"'))


def overheard(tab, moves):
    """All that a tab is sent while these moves are made, but for its own cards and the time."""
    tab.catch_up().frames.clear()
    moves()
    heard = [frame for frame in tab.catch_up().frames if frame["type"] in ("room", "hand")]
    return [
        (frame["type"], frame["decision"], frame["view"]["history"], frame["clock"]["seat"])
        for frame in heard
    ]


def test_nobody_can_tell_which_seat_could_have_claimed(hall, family, visitor):
    heard = []
    for claimer in 2, 3:
        hall.deal_next(tiles(claimer))
        tabs = start(family, "wenling", clock=60, spectators=True)
        spectator = visitor().open(tabs[0].table)
        moves = f"0 discard 5m; {claimer} pass"
        heard.append(overheard(spectator, lambda tabs=tabs, moves=moves: play_moves(tabs, moves)))
    assert heard[0] == heard[1]
    assert [seat for *_, seat in heard[0]] == [None, 1]


def test_nobody_can_tell_that_the_landlord_could_have_declared_baodao(hall, family):
    heard = []
    for baodao, moves in (True, "0 pass; 0 pass; 0 play 4"), (False, "0 pass; 0 play 4"):
        hall.deal_next(cards(baodao))
        tabs = start(family, clock=60)
        play_moves(tabs, "0 bid 3")
        heard.append(overheard(tabs[1], lambda tabs=tabs, moves=moves: play_moves(tabs, moves)))
    assert heard[0] == heard[1]


def test_a_viewer_who_joins_in_mid_hand_gets_one_view_and_no_more(hall, family, visitor):
    hall.deal_next(deal := cards(baodao=False))
    tabs = start(family, spectators=True)
    play_moves(tabs, "0 bid 3; 0 pass; 0 play 4")
    game = chaguan.new_game("doudizhu", deal=deal)
    for action in "bid 3", "pass", "play 4":
        game.play(0, action)
    for person, seat in (family[1], 1), (visitor(), None):
        tab = person.open(tabs[0].table).catch_up()
        assert list(views_received(tab)) == [as_json(game.view(seat))]


def test_a_stranger_can_read_nothing_of_another_table(family, visitor):
    stranger = visitor()
    private = start(family)[0].table
    for table in private, family[0].post("/api/tables/solo", game="wenling")["id"]:
        for watch in False, True:
            tab = stranger.open(table, watch=watch)
            assert tab.until_closed() == FINAL
            assert [frame["problem"]["code"] for frame in tab.frames] == [
                "hall.errors.private_table"
            ]
        with refused("no_such_hand"):
            stranger.get(f"/api/hands/{table}")
