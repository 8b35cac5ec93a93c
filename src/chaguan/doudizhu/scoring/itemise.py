"""From the engine's state to the lines of a bill."""

from chaguan.core.game import Memory
from chaguan.doudizhu.engine.driver import fields_of, stakes
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.plays import BAODAO_COLLECT
from chaguan.doudizhu.scoring.bill import DoudizhuBill
from chaguan.doudizhu.scoring.payments import itemise


def bill_of(memory: Memory) -> DoudizhuBill:
    """The bill of a hand that is over, without its cards."""
    state = fields_of(memory)
    scores, landlord = tuple(state["scores"].tolist()), int(state["landlord"])
    if landlord == NOBODY:
        return DoudizhuBill("void", None, (), 0, scores)
    won = bool(state["winner"] == landlord)
    numbers, unit = stakes(memory, won)
    lines = itemise(numbers, bool(state["baodao"] == BAODAO_COLLECT))
    return DoudizhuBill("landlord" if won else "farmers", landlord, lines, int(unit), scores)
