import pytest

import chaguan
from chaguan.core.fairness import Fairness, commitment_to
from chaguan.core.game import Opening
from chaguan.core.registry import NAMES, game_class
from tests.hall.scenes import cards, gather, on_turn, play, play_moves, refused, start
from tests.wenling.arranging import arrange


def solo(person, game="doudizhu", **request):
    tab = person.open(person.post("/api/tables/solo", game=game, **request)["id"])
    return tab.until(lambda: tab.hand)


@pytest.mark.parametrize("game", NAMES)
def test_one_request_seats_a_player_with_three_bots_for_a_whole_fair_hand(hall, visitor, game):
    hall.deal_fairly()
    person = visitor("Ann")
    tab = solo(person, game)
    play([tab])
    record = person.get(f"/api/hands/{tab.room['results'][0]['id']}")
    assert list(chaguan.replay(record).scores) == record["scores"] == tab.room["totals"]
    assert [player["level"] for player in record["players"]] == [None, *["normal"] * 3]

    source = record["fairness"]
    promised = tab.frames[0]["room"]["commitment"]
    assert commitment_to(source["secret"]) == promised == tab.hand["commitment"]
    assert source["contributions"] == [tab.contributions[promised], "", "", ""]
    fairness = Fairness(source["secret"], tuple(source["contributions"]))
    derived = fairness.deal(game_class(game), Opening(source["dealer"]))
    assert chaguan.new_game(game, deal=derived).deal == record["deal"]


def test_a_silent_client_cannot_hold_up_the_deal_or_add_to_another_one(hall, family):
    hall.set_timing(contribution=0.05)
    [owner] = gather(family[:1], hands=1)
    silent = family[1].open(owner.table, contributes=False)
    silent.ask("contribute", commitment="0" * 64, randomness="a" * 16)
    owner.ask("add_bot")
    for tab in owner, silent:
        tab.ask("ready")
    for tab in owner, silent:
        tab.until(lambda tab=tab: tab.hand).ask("autopilot", on=True)
    owner.until(lambda: owner.phase == "finished")
    source = family[0].get(f"/api/hands/{owner.room['results'][0]['id']}")["fairness"]
    assert [bool(each) for each in source["contributions"]] == [True, False, False, False]


def test_the_bill_stays_until_the_player_goes_on_even_on_autopilot(visitor):
    tab = solo(visitor())
    tab.ask("autopilot", on=True)
    tab.until(lambda: tab.view["bill"])
    assert tab.catch_up().phase == "between"
    tab.ask("ready")
    tab.until(lambda: tab.hand["number"] == 2)
    assert not tab.you["autopilot"]


def test_starting_again_goes_back_to_the_unfinished_match(visitor):
    person = visitor()
    first = solo(person)
    assert solo(person).table == first.table
    assert [table["id"] for table in person.get("/api/me/tables")] == [first.table]
    assert solo(person, level="easy").table != first.table


def test_an_illegal_action_says_why_and_changes_nothing(hall, family):
    hall.deal_next(cards(baodao=False))
    tabs = start(family)
    play_moves(tabs, "0 bid 2")
    before = tabs[1].hand
    with pytest.raises(chaguan.IllegalAction) as expected:
        chaguan.replay(_record(cards(baodao=False), [[0, "bid 2"]])).play(1, "bid 1")
    with refused(reason := expected.value.reason.name.lower()):
        tabs[1].ask("explain", action="bid 1")
    with refused(reason):
        tabs[1].act("bid 1")
    tabs[1].ask("explain", action="bid 3")
    assert tabs[1].hand is before
    tabs[1].act("bid 3")


def test_late_and_repeated_answers_are_harmless(hall, family):
    hall.deal_next(cards(baodao=False))
    tabs = start(family)
    answered = tabs[0].decision
    tabs[0].act("bid 3")
    assert tabs[0].view["phase"] == "tanda"
    with refused("late"):
        tabs[0].ask("act", decision=answered, action="pass")
    assert tabs[0].view["phase"] == "tanda"


def test_nobody_can_act_for_another_seat(family, visitor):
    tabs = start(family, spectators=True)
    mover = on_turn(tabs)
    move = {"decision": mover.decision, "action": "pass"}
    with refused("late"):
        tabs[mover.seat - 1].ask("act", **move)
    with refused("not_seated"):
        visitor().open(mover.table).ask("act", **move)
    tabs[mover.seat - 1].send("act", seat=mover.seat, **move)
    tabs[mover.seat - 1].catch_up()
    assert mover.catch_up().view["history"] == []


@pytest.mark.parametrize("answers", ["1 chow 345m; 2 pung 5m; 3 pass", "3 pass; 2 pung 5m"])
def test_claims_count_in_any_order(hall, family, answers):
    hall.deal_next(arrange("5m", "34m", "55m", "123m46m111z222z333z44z"))
    tabs = start(family, "wenling")
    play_moves(tabs, "0 discard 5m")
    decisions = [tab.decision for tab in tabs]
    for answer in answers.split("; "):
        tabs[int(answer[0])].ask("act", decision=decisions[int(answer[0])], action=answer[2:])
    assert tabs[0].catch_up().view["history"][-1] == {"seat": 2, "kind": "pung", "tile": "5m"}


def test_an_answer_to_a_claim_that_was_overtaken_does_not_fit_the_next_decision(hall, family):
    hall.deal_next(arrange("5m", "34m", "55m"))
    tabs = start(family, "wenling")
    play_moves(tabs, "0 discard 5m")
    overtaken = tabs[1].decision
    play_moves(tabs, "2 pung 5m")
    while on_turn(tabs) is not tabs[1]:
        play(tabs, 1)
    with refused("late"):
        tabs[1].ask("act", decision=overtaken, action=tabs[1].view["legal_actions"][0])


@pytest.mark.parametrize("game", NAMES)
def test_aids_come_on_request_to_seated_players(family, visitor, game):
    tabs = start(family, game, spectators=True)
    mover = on_turn(tabs)
    aids = mover.ask("aids")
    assert (aids["decision"], aids["serial"]) == (mover.decision, mover.hand["serial"])
    assert aids["aids"]
    with refused("not_seated"):
        visitor().open(mover.table).ask("aids")


def test_the_expert_advises_one_person_among_bots_and_people_only_by_agreement(family):
    assert solo(family[0]).room["advice"]
    assert not start(family[:2])[1].room["advice"]
    assert start(family[:2], advice=True)[1].room["advice"]


def test_a_practice_table_starts_from_a_decision_and_stays_out_of_the_ledger(hall, visitor):
    person = visitor()
    record = _record(cards(baodao=True), [[0, "bid 3"], [0, "pass"], [0, "baodao collect"]])
    with refused("hand_over"):
        person.post("/api/tables/practice", record=record, upto=3, seat=0)
    tab = person.open(person.post("/api/tables/practice", record=record, upto=2, seat=0)["id"])
    tab.until(lambda: tab.decision).act("baodao collect")
    assert (tab.phase, tab.room["results"][0]["id"]) == ("finished", None)
    assert tab.room["original_scores"] == tab.room["totals"] == [12, -4, -4, -4]
    assert person.get("/api/me/hands") == []
    tab.ask("ready")
    assert tab.until(lambda: tab.decision).view["phase"] == "baodao"


def test_a_practice_table_can_start_from_a_stored_hand(hall, visitor):
    person = visitor()
    hall.deal_next(cards(baodao=True))
    played = solo(person)
    play_moves([played], "0 bid 3; 0 pass; 0 baodao collect")
    request = {"hand": played.room["results"][0]["id"], "upto": 1, "seat": 0}
    tab = person.open(person.post("/api/tables/practice", **request)["id"])
    assert tab.until(lambda: tab.decision).view["phase"] == "tanda"


def test_practice_is_played_for_the_stake_of_the_hand(visitor):
    person = visitor()
    record = _record(cards(baodao=True), [[0, "bid 3"], [0, "pass"]]) | {"stake": 5}
    tab = person.open(person.post("/api/tables/practice", record=record, upto=2, seat=0)["id"])
    tab.until(lambda: tab.decision).act("baodao collect")
    assert (tab.hand["stake"], tab.room["totals"]) == (5, [60, -20, -20, -20])


def _record(deal, actions):
    return {"format": 1, "game": "doudizhu", "rules": {}, "deal": deal, "actions": actions}
