"""What a hand is worth. Random play, bots and the itemised bill share these kernels."""

from fractions import Fraction
from functools import cache

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import SMALL_JOKER
from chaguan.doudizhu.plays import BAODAO_COLLECT, BAODAO_PLAY
from chaguan.doudizhu.scoring.bill import Multiplier
from chaguan.doudizhu.scoring.factors import FACTOR_NAMES, THIRDS, Factor


@kernel
def multipliers(state: Struct, won: bool) -> tuple[int, ...]:
    """A number for each `Factor`, if the landlord wins or loses."""
    return _reckon(state, won)[0]


@kernel
def unit(state: Struct, won: bool) -> int:
    """What passes between the landlord and each farmer, towards the side that wins.

    It is negative where a landlord's 报到 bonus outweighs its loss.
    """
    return _reckon(state, won)[1]


@kernel
def _reckon(state: Struct, won: bool) -> tuple[tuple[int, ...], int]:
    rules, times, bid = state["rules"], state["times"], max(state["bid"], 1)
    played_on, collected = state["baodao"] == BAODAO_PLAY, state["baodao"] == BAODAO_COLLECT
    bonus_only = collected and rules["baodao_bonus"]  # no hand is played, so none is doubled
    mingwang = state["marked_rank"] >= SMALL_JOKER
    has_touliao = state["touliao"] and (won or rules["touliao_on_loss"])
    touliao = times[Factor.TOULIAO.value] if has_touliao else THIRDS
    numbers = (
        bid,
        times[Factor.MINGWANG.value] if mingwang and not bonus_only else 1,
        touliao,
        times[Factor.TANDA.value] if state["tanda"] and not bonus_only else 1,
        times[Factor.BAODAO_PLAY.value] if played_on else 1,
        state["sets"] if collected else 1,
        times[Factor.BIG_BOMBS.value] ** state["big_bombs"],
        times[Factor.BAODAO_LOSS_FREE.value] if played_on and not won else 1,
    )
    product = 1
    for number in numbers:
        product *= number
    bonus = bid * state["sets"] * touliao // THIRDS if played_on and rules["baodao_bonus"] else 0
    bonus = bonus if won else -bonus
    whole, limit = product // THIRDS + bonus, rules["limit"]
    capped = max(-limit, min(whole, limit)) if limit else whole
    return (*numbers, bonus, capped - whole), capped


@kernel
def settle(state: Struct) -> None:
    won = state["winner"] == state["landlord"]
    each = unit(state, won) if won else -unit(state, won)
    for seat in range(SEATS):
        state["scores"][seat] = (SEATS - 1) * each if seat == state["landlord"] else -each


@cache
def itemise(numbers: tuple[int, ...], collected: bool) -> tuple[Multiplier, ...]:
    """The lines of a bill: those that count, with the bid and a 报到 collected even at 1."""
    always = (Factor.BID, Factor.BAODAO_COLLECT) if collected else (Factor.BID,)
    lines = []
    for factor, name, number in zip(Factor, FACTOR_NAMES, map(int, numbers), strict=True):
        times, plus = (1, number) if factor.row.adds else (Fraction(number, factor.over), 0)
        if times != 1 or plus or factor in always:
            lines.append(Multiplier(name, *times.as_integer_ratio(), plus))
    return tuple(lines)
