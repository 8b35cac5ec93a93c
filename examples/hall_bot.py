"""Join a room as a bot: python examples/hall_bot.py http://127.0.0.1:8000 123456"""

import sys

from chaguan.client import Client


class Hasty:
    """Wins when it can, and otherwise gets rid of as much as it can."""

    def choose(self, view):
        if "win" in view.legal_actions:
            return "win"
        return max(view.legal_actions, key=len)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    url, code = sys.argv[1], "".join(sys.argv[2:])  # the page shows a code as 123 456
    client = Client(url, nickname="Hasty")
    room = client.play(code, Hasty(), on_hand=lambda view: print("hand:", view.scores))
    print("match:", room.totals)
