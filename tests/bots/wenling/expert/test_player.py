import numpy as np
import pytest

import chaguan
from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import FEATURES, MIRRORS, WIDTH, Luck
from chaguan.bots.wenling.expert.player import Expert
from chaguan.bots.wenling.expert.rival_features import (
    RIVAL_FEATURES,
    RIVAL_WIDTH,
    RIVALS,
    describe_rivals,
)
from chaguan.bots.wenling.expert.rival_network import PREDICTION, PREDICTION_WIDTH
from chaguan.bots.wenling.expert.rival_odds import ODDS, sum_odds
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS, SCRATCH, list_plans
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.state import state_in
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import NUMBERS
from tests.wenling.arranging import arrange, each_position, position

RULES = [{}, {"nao": "always", "pay_for_all": False}, {"nao": "never", "preset": "local"}]


def described(memory, seat, predictions=None):
    """Each plan's features, what a win would score, and the rivals' features."""
    state, scratch, odds = state_in(memory), np.zeros(1, SCRATCH)[0], np.zeros(1, ODDS)[0]
    rows = np.full((MOST_PLANS, WIDTH), 99, np.float32)
    rival_rows = np.full((RIVALS, RIVAL_WIDTH), 99, np.float32)
    list_plans(state, seat, scratch)
    describe_rivals(state_in(memory.copy()), seat, scratch["unseen"], rival_rows)
    sum_odds(
        state["table"],
        scratch["unseen"],
        no_guesses() if predictions is None else predictions,
        odds,
    )
    winnings = describe_plans(state, seat, scratch, odds, rows)
    return rows[: scratch["plans"]], winnings, rival_rows


def no_guesses():
    return np.zeros((RIVALS, PREDICTION_WIDTH), np.float32)


def prices(view, **options):
    return {item.action: item.expected for item in Expert(**options).appraise(view)}


@pytest.mark.parametrize("seed", range(9))
def test_features_depend_on_the_view_alone_and_leave_the_game_alone(seed):
    for game in each_position(seed, RULES[seed % 3], Normal().choose if seed % 2 else None):
        for seat in game.waiting:
            before = game.memory.copy()
            rows, winnings, rival_rows = described(game.memory, seat)
            seen_rows, seen_winnings, seen_rival_rows = described(memory_of(game.view(seat)), seat)
            assert (rows.tobytes(), winnings) == (seen_rows.tobytes(), seen_winnings)
            assert rival_rows.tobytes() == seen_rival_rows.tobytes()
            assert (game.memory == before).all()


def test_features_tell_the_waits_and_their_worth():
    rows, *_ = described(position("134m123456789p11122s").memory, 0)
    without_1m = rows[0].view(FEATURES)[0]
    assert (without_1m["steps"], without_1m["useful_copies"]) == (0, pytest.approx(4 + 4 + 3))
    assert without_1m["useful"][0].nonzero()[0].tolist() == [1, 4]
    assert without_1m["wait_totals"].tolist() == [60, 60, 60]
    assert (without_1m["hu"], without_1m["tai"]) == (8, 0)


def test_a_wait_that_a_rival_seems_to_hold_counts_for_less():
    memory, predictions = position("134m123456789p11122s").memory, no_guesses()
    predictions.view(PREDICTION)["tiles"]["holds"][0, 0, NUMBERS["2m"]] = 1
    free, held = (
        described(memory, 0, each)[0][0].view(FEATURES)[0] for each in (None, predictions)
    )
    hidden = (4 + 4 + 3) / free["luck"][Luck.DRAWS_STEP]
    assert held["luck"][Luck.DRAWS_STEP] == pytest.approx((4 + 3) / (hidden - 4))


def test_only_the_next_seat_can_chow_and_only_the_last_can_be_chowed_from():
    memory, predictions = position("134m123456789p11125s").memory, no_guesses()
    tiles = predictions.view(PREDICTION)["tiles"][:, 0]
    tiles["chows"][:, NUMBERS["1m"]] = tiles["throws"][:, NUMBERS["5m"]] = 0.1, 0.2, 0.3
    luck = described(memory, 0, predictions)[0][0].view(FEATURES)[0]["luck"]
    assert luck[[Luck.GIVES_CHOW, Luck.CLAIMS_STEP]] == pytest.approx([0.1, 0.3])


def test_a_claim_and_a_pass_both_allow_for_a_stronger_claim():
    game, predictions = position("3m", "12m", moves="0 discard 3m"), no_guesses()
    tiles = predictions.view(PREDICTION)["tiles"][:, 0]
    tiles["wins"][:, NUMBERS["3m"]] = 0.1, 0.2, 0.4  # the last of seat 1's rivals gave the tile
    luck = described(game.memory, 1, predictions)[0].view(FEATURES)[:, 0]["luck"]
    assert luck[:, Luck.OTHERS_WIN] == pytest.approx(0.3)


def test_a_tile_still_on_offer_has_not_been_let_pass():
    def passed(moves):
        rival_rows = described(position("3m", "12m", moves=moves).memory, 1)[2]
        return rival_rows.view(RIVAL_FEATURES)["tiles"]["just_passed"][:, 0, NUMBERS["3m"]].tolist()

    assert passed("0 discard 3m") == [0, 0, 0]
    assert passed("0 discard 3m; 1 pass") == [1, 1, 0]


def test_every_house_rule_of_a_hand_changes_the_features_and_the_prices():
    deal = arrange("1134m245p")
    plain = chaguan.new_game("wenling", deal=deal)
    seen = {described(plain.memory, 0)[0].tobytes()}
    for rule, settings in WenlingRules.choices().items():
        if rule not in ("nao", "dealer_stays_on_draw"):  # these change the deal, and the match
            for setting in set(settings) - {getattr(plain.rules, rule)}:
                game = chaguan.new_game("wenling", deal=deal, rules={rule: setting})
                features = described(game.memory, 0)[0].tobytes()
                assert features not in seen
                assert prices(game.view(0)) != prices(plain.view(0))
                seen.add(features)


def test_a_hand_of_pairs_is_worth_more_where_all_pungs_earn_tai():
    plain, richer = (
        max(
            prices(position("11335577m2299p448s15z", rules={"all_pungs_tai": tai}).view(0)).values()
        )
        for tai in (0, 2)
    )
    assert richer > plain + 20


def test_the_noise_of_a_gap_depends_on_the_position():
    ready, far = (
        Expert().appraise(position(hand).view(0))
        for hand in ("134m123456789p11122s", "147m147p147s12346z99m9p")
    )
    assert ready[-1].noise > 2 * far[1].noise


def test_a_mirrored_deal_has_the_mirrored_features():
    deal = arrange("1134m245p", "3m", indicator="2s")
    tiles = [deal["wall"][at : at + 2] for at in range(0, 288, 2)]
    wall = "".join(f"{10 - int(t[0])}{t[1]}" if t[1] in "mps" else t for t in tiles)
    plain, mirrored = (
        described(chaguan.new_game("wenling", deal=each).memory, 0)[0]
        for each in (deal, {**deal, "wall": wall})
    )
    plain, mirrored = plain[:, MIRRORS[1]].round(3), mirrored.round(3)  # sums differ in order
    assert sorted(plain.tolist()) == sorted(mirrored.tolist())


def test_the_order_of_the_suits_changes_no_price():
    deal = arrange("1134m245p")
    exchange = str.maketrans("mp", "pm")
    plain, exchanged = (
        prices(chaguan.new_game("wenling", deal=each).view(0))
        for each in (deal, {**deal, "wall": deal["wall"].translate(exchange)})
    )
    exchanged = {action.translate(exchange): price for action, price in exchanged.items()}
    assert plain == pytest.approx(exchanged, abs=0.01)


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_action_is_priced_under_any_house_rules(seed):
    expert = Expert()
    for game in each_position(seed, RULES[seed % 3], expert.choose):
        for seat in game.waiting:
            best, *others = appraisals = expert.appraise(game.view(seat))
            assert sorted(item.action for item in appraisals) == sorted(game.legal_actions(seat))
            assert all(abs(item.expected) <= 1600 for item in appraisals)
            assert best.noise == 0
            assert all(other.noise > 0 for other in others)


def test_a_win_is_priced_exactly_and_refusing_it_costs_dearly():
    found = prices(position("3m", "12m111222333p44455s", moves="0 discard 3m").view(1))
    assert found["win"] == 1500  # 地胡
    assert found["pass"] < 700


@pytest.mark.parametrize("limit", [200, 1000])
def test_a_win_at_any_limit_is_priced_exactly_and_above_all_else(limit):
    rules = {"preset": "local", "limit": limit}
    found = prices(position("3m", "12m111222333p44455s", moves="0 discard 3m", rules=rules).view(1))
    assert found["win"] == 3 * limit > found["pass"]


def test_a_price_does_not_depend_on_the_other_actions_offered():
    view = position("134m123456789p11122s").view(0)
    two = prices(view.restricted_to(("discard 5p", "discard 1m")))
    assert two == pytest.approx({action: prices(view)[action] for action in two}, abs=0.01)
    assert two["discard 1m"] > two["discard 5p"] + 30


def test_a_pung_that_earns_a_tai_is_claimed():
    game = position("7z", "77z123567m34p4455s1z9p", moves="0 discard 7z")
    assert Expert().choose(game.view(1)) == "pung 7z"
