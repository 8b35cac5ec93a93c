"""Game services that tests can rig: fixed deals, scripted bots and no pauses.

The rig is a JSON file, so that it reaches a hall in another process too. Run as a script, this
module is ``chaguan serve`` with those services; the product has no way to load them.
"""

import json
import sys
import threading
from dataclasses import replace
from pathlib import Path

from chaguan.core.fairness import Fairness
from chaguan.core.game import Opening
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.timing import Timing

INSTANT = Timing(bot_pause=0, deal_pause=0, phrase=0, retry=0.05, review_watch=24 * 3600)
FAIR = "fair"  # in place of a fixed deal
UNEVENTFUL = Fairness("0", ())  # no 报到 and no early win, so a test can count on many moves


class Rig:
    def __init__(self, file):
        self.file = Path(file)

    def read(self):
        return json.loads(self.file.read_text()) if self.file.exists() else {}

    def change(self, **entries):
        draft = self.file.with_suffix(".draft")
        draft.write_text(json.dumps(self.read() | entries))
        draft.replace(self.file)


class RiggedGameServices(GameServices):
    bots_seed = 0

    def __init__(self, rig):
        self.rig = rig
        self._editing = threading.Lock()

    @property
    def timing(self):
        return replace(INSTANT, **self.rig.read().get("timing", {}))

    def deal(self, game, fairness, opening):
        with self._editing:
            if deals := self.rig.read().get("deals"):
                self.rig.change(deals=deals[1:])
                return super().deal(game, fairness, opening) if deals[0] == FAIR else deals[0]
        return super().deal(game, UNEVENTFUL, Opening(dealer=0))

    def choose(self, view, level, effort):
        with self._editing:
            script = self.rig.read().get("script", [])
            # A move is used up only when it is a seat's next, and legal.
            move = next((move for move in script if move[0] == view.seat), None)
            if move and _plain(move[1]) in map(_plain, view.legal_actions):
                script.remove(move)
                self.rig.change(script=script)
                return move[1]
        return super().choose(view, level, effort)


def _plain(action):
    verb, _, pieces = action.partition(" ")
    return verb, sorted(pieces)


if __name__ == "__main__":
    from chaguan.hall.common.settings import Settings
    from chaguan.hall.runtime.launch import launch

    launch(Settings(), RiggedGameServices(Rig(sys.argv[1])))
