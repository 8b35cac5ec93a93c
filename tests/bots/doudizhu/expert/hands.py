"""Positions for the expert's tests."""

import chaguan
from chaguan.bots.doudizhu.heuristic.levels import Normal


def turn_of(game):
    return game.view(game.waiting[0])


def club_positions(seed):
    game = chaguan.new_game("doudizhu", seed)
    while game.waiting:
        yield game
        game.play(game.waiting[0], Normal().choose(turn_of(game)))
