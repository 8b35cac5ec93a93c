"""Records as a hall keeps them, made without running one."""

import chaguan
from chaguan.core.fairness import METHOD, Fairness, commitment_to
from chaguan.core.game import Opening
from chaguan.core.registry import game_class

CONTRIBUTIONS = ("5f1c07aa90b3e2d4", "", "0123456789abcdef0123456789abcdef", "")
PLAYERS = [
    {"name": "阿姨", "bot": False, "level": None},
    {"name": "", "bot": True, "level": "normal"},
    {"name": "Uncle Wang", "bot": False, "level": None},
    {"name": "", "bot": True, "level": "easy"},
]


def play_on(game, level="normal"):
    bot = chaguan.new_bot(game.name, level)
    while game.waiting:
        game.play(seat := game.waiting[0], bot.choose(game.view(seat)))
    return game


def hall_record(name, number=0, stake=2):
    secret, dealer = f"{number:064x}", number % 4
    deal = Fairness(secret, CONTRIBUTIONS).deal(game_class(name), Opening(dealer))
    game = play_on(chaguan.new_game(name, deal=deal))
    return game.record() | {
        "players": [dict(player) for player in PLAYERS],
        "stake": stake,
        "scores": [stake * score for score in game.scores],
        "fairness": {
            "method": METHOD,
            "commitment": commitment_to(secret),
            "secret": secret,
            "contributions": list(CONTRIBUTIONS),
            "dealer": dealer,
        },
        "finished_at": 1_800_000_000.0,
    }
