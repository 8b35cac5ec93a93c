"""A host's own bot, which does what the file that the environment names tells it to."""

import os
import threading
from pathlib import Path


def choose(view):
    mood = Path(os.environ["MOOD_FILE"]).read_text()
    if mood == "raise":
        raise KeyError(view.hand)
    if mood == "hang":
        threading.Event().wait()
    if mood == "crash":
        os._exit(1)
    return "cheat" if mood == "illegal" else view.legal_actions[-1]
