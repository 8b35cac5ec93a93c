"""The help that a player's page shows, made from that player's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import getitem

from chaguan.bots.base import Adviser
from chaguan.bots.doudizhu.heuristic.levels import Normal
from chaguan.core.determinize import with_state
from chaguan.core.game import SEATS
from chaguan.core.view import reader
from chaguan.doudizhu.cards import ALL_CARDS, JOKERS, OVER_THREE, RANKS
from chaguan.doudizhu.engine.blanking import SEEN, memory_of
from chaguan.doudizhu.engine.driver import fields_of, stakes, step
from chaguan.doudizhu.engine.state import BIDDING, PLAYING
from chaguan.doudizhu.engine.turns import bomb_limit
from chaguan.doudizhu.game import Doudizhu
from chaguan.doudizhu.plays import ACTION_NUMBERS, PASS, PLAYS
from chaguan.doudizhu.view import DoudizhuMove, DoudizhuView


@dataclass(frozen=True, slots=True)
class UnseenRank:
    """One column of the card counter (记牌器): the copies neither played nor in this hand."""

    rank: str
    count: int


@dataclass(frozen=True, slots=True)
class BombAllowance:
    """How many bombs a seat may play if it says this in the bidding and ends as a farmer."""

    action: str
    bombs: int | None  # None for a bid of 3, which always makes the landlord


@dataclass(frozen=True, slots=True)
class Wager:
    """What the landlord stands to gain and to lose after an action, at a stake of 1."""

    action: str
    win: int
    loss: int | None  # None when the action wins at once


@dataclass(slots=True, unsafe_hash=True)  # not frozen, as every move makes four
class DoudizhuAids:
    hints: tuple[str, ...]
    """Sensible legal actions, the best first; ``pass`` may be among them."""
    unseen: tuple[UnseenRank, ...]
    """All fifteen ranks, from high to low."""
    bombs_held: int
    allowances: tuple[BombAllowance, ...]
    """One for each legal action while bidding."""
    wagers: tuple[Wager, ...]
    """One for each bid, and for each choice about 摊打 or 报到."""
    nearly_out: tuple[int, ...]
    """The seats that are down to one or two cards."""
    must_pass: bool
    """Whether it is this seat's turn and nothing that it may play beats the last play."""


MOST_HINTS = 8
_NEARLY_OUT = 2
# From high to low, as a packed hand's counts are when it is written in hexadecimal.
_UNSEEN = [{str(count): UnseenRank(rank, count) for count in range(9)} for rank in RANKS[::-1]]
_NORMAL = Normal()
# Every seat gets aids after every move, so these read the state, and leave the view undecoded.
_read = reader(SEEN, [f"state.{name}" for name in ("phase", "hands", "played", "sizes")])


def aids_for(view: DoudizhuView, adviser: Adviser[DoudizhuView] | None = None) -> DoudizhuAids:
    view = with_state(view, Doudizhu)
    seen, own = _read(view.blanked), view.seat
    hand = 0 if own is None else memoryview(seen.hands).cast("q")[own]
    unseen = ALL_CARDS - hand - sum(memoryview(seen.played).cast("q"))
    is_bidding, is_playing = seen.phase == BIDDING, seen.phase == PLAYING
    calls = () if is_playing else view.legal_actions
    sizes = memoryview(seen.sizes).cast("q") if is_playing else ()
    return DoudizhuAids(
        hints=_hints(view, adviser),
        unseen=tuple(map(getitem, _UNSEEN, f"{unseen:015x}")),
        bombs_held=bombs_in(hand),
        allowances=tuple(map(_allowance, calls)) if is_bidding else (),
        wagers=tuple([wager_on(view, call) for call in calls if call != "pass" or not is_bidding]),
        nearly_out=tuple([seat for seat, size in enumerate(sizes) if size <= _NEARLY_OUT]),
        must_pass=view.legal_actions == ("pass",),
    )


def aids_hold(aids: DoudizhuAids, news: Sequence[DoudizhuMove]) -> bool:
    return len(news) == 1 and news[0].kind == "pass"


def bombs_in(hand: int) -> int:
    """A count from four to eight sets just one of its two high bits."""
    return (hand & OVER_THREE).bit_count() + (hand & JOKERS == JOKERS)


def wager_on(view: DoudizhuView, call: str) -> Wager:
    """What this seat stands to gain and lose as the landlord, if nothing more is declared."""
    memory = memory_of(view)
    if call in ("bid 1", "bid 2"):  # which may be outbid, so the engine cannot be asked
        fields_of(memory)["bid"] = ACTION_NUMBERS[call] - PASS
    else:
        step(memory, ACTION_NUMBERS[call])
    win, loss = ((SEATS - 1) * int(stakes(memory, won)[1]) for won in (True, False))
    return Wager(call, win, None if call == "baodao collect" else loss)


def _allowance(call: str) -> BombAllowance:
    bid = ACTION_NUMBERS[call] - PASS
    return BombAllowance(call, None if bid == 3 else int(bomb_limit(bid)))


def _hints(view: DoudizhuView, adviser: Adviser[DoudizhuView] | None) -> tuple[str, ...]:
    if len(view.legal_actions) < 2:
        return view.legal_actions
    if adviser is None:
        order = (-_NORMAL.merits(view)).argsort(kind="stable")
        ranked = [view.legal_actions[place] for place in order.tolist()]
    else:
        ranked = [appraisal.action for appraisal in adviser.appraise(view)]
    # A triple or a plane is offered once, with its best pairs.
    hints: dict[object, str] = {}
    for action in ranked:
        number = ACTION_NUMBERS[action]
        hints.setdefault(PLAYS[number][:3] if number < PASS else action, action)
        if len(hints) == MOST_HINTS:
            break
    return tuple(hints.values())
