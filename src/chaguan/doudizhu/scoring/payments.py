"""What a hand is worth. Random play, bots and the itemised bill share these kernels."""

from functools import cache
from typing import get_args

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import SMALL_JOKER
from chaguan.doudizhu.plays import BAODAO_COLLECT, BAODAO_PLAY
from chaguan.doudizhu.scoring.bill import Factor, Multiplier

_FACTORS: tuple[Factor, ...] = get_args(Factor)
_TOULIAO = _FACTORS.index("touliao")


@kernel
def multipliers(state: Struct, won: bool) -> tuple[int, ...]:
    """A number for each `Factor`, if the landlord wins or loses. 头撂's 4 is in thirds."""
    played_on = state["baodao"] == BAODAO_PLAY
    return (
        max(state["bid"], 1),
        2 if state["marked_rank"] >= SMALL_JOKER else 1,
        4 if state["touliao"] and (won or state["touliao_on_loss"]) else 1,
        2 if state["tanda"] else 1,
        2 if played_on else 1,
        state["sets"] if state["baodao"] == BAODAO_COLLECT else 1,
        1 << state["big_bombs"] if state["big_bombs_double"] else 1,
        0 if played_on and not won and state["baodao_loss_free"] else 1,
    )


@kernel
def unit(state: Struct, won: bool) -> int:
    """What passes between the landlord and each farmer, if the landlord wins or loses."""
    numbers = multipliers(state, won)
    product = 1
    for number in numbers:
        product *= number
    return product // 3 if numbers[_TOULIAO] > 1 else product


@kernel
def settle(state: Struct) -> None:
    won = state["winner"] == state["landlord"]
    each = unit(state, won) if won else -unit(state, won)
    for seat in range(SEATS):
        state["scores"][seat] = (SEATS - 1) * each if seat == state["landlord"] else -each


@cache
def itemise(numbers: tuple[int, ...], collected: bool) -> tuple[Multiplier, ...]:
    """The lines of a bill: the multipliers that count, with the bid and a 报到 even at 1."""
    always = ("bid", "baodao_collect") if collected else ("bid",)
    return tuple(
        Multiplier(factor, int(times), 3 if factor == "touliao" else 1)
        for factor, times in zip(_FACTORS, numbers, strict=True)
        if times != 1 or factor in always
    )
