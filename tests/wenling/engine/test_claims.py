from itertools import permutations, product

import pytest

from tests.wenling.arranging import each_position, position

# Five sets less a 3m, and a pair. No two of these hands share a tile too often.
WAITS_ON_3M = ("12m111222333p44455s", "45m444555666p66677s", "24m777888999p11122s")


def contested():
    """Seat 0 discards a 3m, which seat 1 can chow or win on, 2 can pung, and 3 can win on."""
    return position("3m", WAITS_ON_3M[0], "33m", WAITS_ON_3M[1], moves="0 discard 3m")


def answered(game, answers):
    game = game.copy()
    window = len(game.view(None).history)
    for seat, action in answers:
        if len(game.view(None).history) == window and game.view(None).offer:
            game.play(seat, action)
    return game


def test_only_seats_with_a_claim_are_asked():
    game = position("3m", "12m", "45m", "333m", moves="0 discard 3m")
    assert game.waiting == (1, 3)
    assert game.legal_actions(1) == ["chow 123m", "pass"]
    assert game.legal_actions(2) == []
    assert game.legal_actions(3) == ["pung 3m", "kong 3m", "pass"]


def test_each_way_to_chow_is_offered():
    game = position("3m", "1245m", moves="0 discard 3m")
    assert game.legal_actions(1) == ["chow 123m", "chow 234m", "chow 345m", "pass"]


def test_a_wild_makes_no_meld():
    game = position("3m", "12m", "23m", indicator="2m", moves="0 discard 3m")
    assert game.view(None).turn == 1


def test_every_mix_of_claims_resolves_by_priority_in_any_order():
    game = contested()
    assert game.waiting == (1, 2, 3)
    by_priority = [(1, "win"), (3, "win"), (2, "pung 3m"), (1, "chow 123m")]
    options = [[(seat, action) for action in game.legal_actions(seat)] for seat in game.waiting]
    for mix in product(*options):
        prevailing = next((claim for claim in by_priority if claim in mix), (1, "draw"))
        for order in permutations(mix):
            event = answered(game, order).view(None).history[len(game.view(None).history)]
            assert (event.seat, event.kind) == (prevailing[0], prevailing[1].split()[0])


@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_answers_changes_no_view(seed):
    for game in each_position(seed):
        if len(game.waiting) > 1:
            options = [[(seat, a) for a in game.legal_actions(seat)] for seat in game.waiting]
            for mix in product(*options):
                endings = [answered(game, order) for order in permutations(mix)]
                assert len({tuple(map(ending.view, range(4))) for ending in endings}) == 1


def test_the_window_closes_once_no_missing_answer_matters():
    game = contested()
    game.play(1, "win")
    assert game.winner == 1


def test_a_beaten_claim_stays_open_while_a_win_is_awaited():
    game = contested()
    game.play(3, "win")
    assert game.waiting == (1, 2)
    assert game.legal_actions(2) == ["pung 3m", "pass"]


def test_an_answer_shows_only_to_the_seat_that_gave_it():
    game = contested()
    before = [game.view(seat) for seat in (0, 1, 3, None)]
    game.play(2, "pung 3m")
    assert [game.view(seat) for seat in (0, 1, 3, None)] == before
    assert {view.turn for view in before} == {None}
    assert game.view(2).answer == "pung 3m"


def test_a_passed_claim_leaves_no_trace():
    asked = position("3m", "", "33m", front="9m", moves="0 discard 3m; 2 pass")
    unasked = position("3m", "", "88m", front="9m", moves="0 discard 3m")
    assert asked.view(None) == unasked.view(None)


def test_the_kind_just_chowed_is_barred_for_one_discard():
    game = position("3m", "1239m", front="7m7m7m7m", moves="0 discard 3m; 1 chow 123m")
    assert game.view(1).barred == "3m"
    assert "discard 3m" not in game.legal_actions(1)
    for seat, tile in [(1, "9m"), (2, "7m"), (3, "7m"), (0, "7m")]:
        game.play(seat, f"discard {tile}")
    assert "discard 3m" in game.legal_actions(1)


def test_a_robbed_kong_stays_a_pung():
    game = position(
        "3m",
        "",
        WAITS_ON_3M[2],
        "339m",
        front="7m7m7m3m",
        moves="0 discard 3m; 2 pass; 3 pung 3m; 3 discard 9m; 0 discard 7m; 1 discard 7m;"
        " 2 discard 7m; 3 kong 3m",
    )
    assert game.legal_actions(2) == ["win", "pass"]
    assert game.view(0).offer.kind == "kong"

    passed = game.copy()
    passed.play(2, "pass")
    assert passed.view(0).seats[3].melds[0].kind == "added kong"

    game.play(2, "win")
    assert game.view(0).seats[3].melds[0].kind == "pung"
    assert game.view(0).bill.win.how == "robbed kong"
