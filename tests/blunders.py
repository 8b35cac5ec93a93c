"""Hands whose latest move is one that no player would defend."""

import json
from pathlib import Path

from chaguan.bots import Adviser, Appraisal
from chaguan.bots.review import verdicts
from chaguan.doudizhu.game import Doudizhu
from tests.doudizhu.arranging import after, deal
from tests.wenling.arranging import position


def refused_win():
    """Seat 0 breaks up a full flush that it has just drawn, which is worth the limit."""
    moves = "0 discard 7z; 1 discard 6z; 2 discard 6z; 3 discard 6z; 0 discard 5m"
    return position("1112223334567899m7z", front="666z9m", moves=moves)


def passed_last_card():
    """The landlord is down to the big joker, and passes on a three."""
    dealt = deal("333444555666777888999TTTR", "3KKKK", kitty="JJJQQQ22")
    plays = "play 333444555666777888999TTTJJJQQQ, pass, pass, pass, play 22, play KKKK"
    return after(f"bid 3, pass, {plays}, pass, pass, pass, play 3, pass, pass, pass", dealt)


def broken_bomb():
    """The landlord leads one card of its only bomb."""
    dealt = deal("3455667789TTJQQKKKKAA22BR", kitty="3489J2A5")
    return after("bid 3, pass, play K", dealt)


def reviewed(name):
    """A record that is easy to review wrongly."""
    return json.loads((Path(__file__).parent / "cases" / "reviews" / f"{name}.json").read_bytes())


class Hesitant(Adviser):
    """It would always rather not pass, and can never prove it."""

    engine = Doudizhu

    def _price(self, view):
        return [Appraisal(action, -(action == "pass"), 10) for action in view.legal_actions]


def coach_hesitantly(monkeypatch):
    monkeypatch.setattr(verdicts, "new_bot", lambda *_: Hesitant())


BLUNDERS = {"doudizhu": broken_bomb, "wenling": refused_win}
