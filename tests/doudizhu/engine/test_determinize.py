import random

import pytest

import chaguan


@pytest.mark.parametrize("seed", range(2))
def test_the_hidden_pieces_are_dealt_anew_under_the_same_view(seed):
    game, chance, deals = chaguan.new_game("doudizhu", seed), random.Random(seed), set()
    while game.waiting:
        seat = game.waiting[0]
        if len(game.actions) % 20 == 0:
            twin = chaguan.determinize(view := game.view(seat), chance)
            assert twin.view(seat) == view
            deals.add(str(twin.deal))
        game.play(seat, chance.choice(game.legal_actions(seat)))
    assert deals - {str(game.deal)}
