"""A host's own bots are opponents like the others, and nothing that they do stops a table."""

import asyncio
import multiprocessing
from functools import partial

import pytest

import chaguan
from chaguan.bots.process import BotLost, BotProcess
from chaguan.hall.common.offers import Offer
from chaguan.hall.common.settings import Settings
from chaguan.hall.table.logic.timing import Timing
from chaguan.hall.table.service.offered_bots import OfferedBots
from tests.hall.harness import PATIENCE, ThreadHall, wait_for
from tests.hall.scenes import gather, go_on, play, refused

MOODY = "tests.hall.table.moody_bot:choose"
OFFER = {"offer_bot": f"doudizhu:小虎={MOODY}", "timing": {"offered_move": PATIENCE}}


@pytest.fixture
def mood(tmp_path, monkeypatch):
    monkeypatch.setenv("MOOD_FILE", str(file := tmp_path / "mood"))
    file.write_text("")
    return file.write_text


def against_tigers(people, **options):
    tabs = gather(people, **options)
    tabs[0].ask("add_bot", level="小虎")
    return tabs


def played_like(bot, tab):
    """Whether that bot would have made every move of seat 3 in the latest hand."""
    record = tab.visitor.get(f"/api/hands/{tab.room['results'][-1]['id']}")
    game = chaguan.replay(record, 0)
    for seat, action in record["actions"]:
        twin = game.copy()
        game.play(seat, action)
        if seat == 3:
            twin.play(seat, bot(twin.view(seat)))
            if twin.view(0).seats != game.view(0).seats:
                return False
    return True


def last(view):
    return view.legal_actions[-1]


def test_players_choose_it_by_name_and_its_table_outlives_the_offer(tmp_path, mood, visitor_to):
    normal = chaguan.new_bot("doudizhu").choose
    with ThreadHall(tmp_path, **OFFER) as hall:
        player = visitor_to(hall)
        levels = [game["levels"][3:] for game in player.get("/api/games")]
        assert levels == [["小虎"], []]
        for game, level in (
            ("wenling", "小虎"),
            ("doudizhu", "expert@mood"),
            ("doudizhu", "os:abort"),
        ):
            with refused("unknown_level"):
                player.post("/api/tables/solo", game=game, level=level)
        solo = player.open(player.post("/api/tables/solo", game="doudizhu", level="小虎")["id"])
        assert solo.room["seats"][3]["level"] == "小虎"
        solo.ask("leave")

        [tab] = against_tigers([player])
        for temper, bot, other in ("", last, normal), ("raise", normal, last):
            mood(temper)
            go_on([tab])
            play([tab])
            assert (played_like(bot, tab), played_like(other, tab)) == (True, False)

        [changing] = against_tigers([player])
        changing.ask("configure", options={"game": "wenling"})
        assert changing.room["seats"][3]["level"] == "normal"

        del hall.settings["offer_bot"]
        hall.restart()
        tab = player.reopen(tab)
        go_on([tab])
        play([tab])
        assert played_like(normal, tab)
        assert tab.room["seats"][3]["level"] == "小虎"


@pytest.mark.postgres
@pytest.mark.redis
def test_it_plays_for_a_player_on_another_node(tmp_path, mood, postgres, redis, visitor_to):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url, **OFFER}
    with ThreadHall(tmp_path / "1", **shared) as one, ThreadHall(tmp_path / "2", **shared) as two:
        tabs = against_tigers([visitor_to(one), visitor_to(two)])
        go_on(tabs)
        play(tabs)
        assert played_like(last, tabs[1])


def test_a_bot_that_fails_gives_no_answer_and_is_back_afterwards(mood, caplog):
    game = chaguan.new_game("doudizhu", 2)
    view = game.view(game.waiting[0])
    others = set(multiprocessing.active_children())
    timing = Timing(offered_move=0.2, offered_hang=1, offered_restart=0)
    bots = OfferedBots([Offer("doudizhu", "moody", MOODY)], timing)

    def ask():
        return asyncio.run(bots.choose(view, "moody"))

    try:
        asyncio.run(bots.start())
        for temper, logged in [
            ("raise", "KeyError at"),
            ("illegal", "not in legal_actions"),
            ("hang", "no answer in 1 s"),
            ("crash", "its process ended"),
        ]:
            mood("")
            assert wait_for(ask) == last(view)
            mood(temper)
            caplog.clear()
            wait_for(partial(failed_with, logged, ask, caplog))
    finally:
        bots.close()
    assert wait_for(lambda: set(multiprocessing.active_children()) <= others)


def test_a_stuck_bot_that_nobody_kills_ends_by_itself(mood, monkeypatch):
    game, others = chaguan.new_game("doudizhu", 2), set(multiprocessing.active_children())
    process = BotProcess("doudizhu", MOODY, load_seconds=PATIENCE, move_seconds=0.05)
    process.wait_until_loaded()
    monkeypatch.setattr(process, "kill", lambda: None)
    mood("hang")
    with pytest.raises(BotLost):
        process.choose(game.view(game.waiting[0]))
    assert wait_for(lambda: set(multiprocessing.active_children()) <= others)


def failed_with(cause, ask, caplog):
    assert ask() is None
    return any(cause in record.cause for record in caplog.records)


@pytest.mark.parametrize(
    ("offers", "message"),
    [
        (["mine:Bot"], "write GAME:NAME=BOT"),
        (["wenling:a:b=mine:Bot"], "write GAME:NAME=BOT"),
        (["wenling:Expert=mine:Bot"], "the name Expert is taken"),
        (["wenling:a=easy", "wenling:a=normal"], "the name a is taken"),
    ],
)
def test_an_offer_that_is_written_wrongly_is_explained(offers, message):
    with pytest.raises(chaguan.ChaguanError, match=f"setting offer-bot: {message}"):
        Settings.from_flags(offer_bot=offers)


def test_a_bot_that_cannot_be_loaded_is_named_before_the_hall_opens():
    bots = OfferedBots([Offer("wenling", "mine", "expert@nowhere")], Timing())
    with pytest.raises(chaguan.ChaguanError, match="the bot mine: there is no file nowhere"):
        asyncio.run(bots.start())
