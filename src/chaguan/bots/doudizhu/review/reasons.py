"""What sets two Dou Dizhu moves apart, in facts that the player could have counted.

Each is exact, and is given only where it speaks for the better move.
"""

from collections import Counter
from collections.abc import Iterator

from chaguan.bots.doudizhu.aids import bombs_in, wager_on
from chaguan.bots.doudizhu.review.counting import CardCount, ranks_of
from chaguan.bots.doudizhu.review.turns import fewest_turns
from chaguan.bots.review.reasons import Fact, Wording
from chaguan.doudizhu.cards import RANKS, pack
from chaguan.doudizhu.engine.blanking import memory_of
from chaguan.doudizhu.engine.driver import fields_of, step
from chaguan.doudizhu.plays import (
    ACTION_NUMBERS,
    ACTIONS,
    FIRST_BOMB,
    GROUP_END,
    NEXT_HIGHER,
    PASS,
    PLAYS,
)
from chaguan.doudizhu.view import DoudizhuView

_SMALLEST_BOMB = 4
_ALIKE = ("single", "pair", "triple")
_NEARLY_OUT = 8  # cards
_USUAL_BURDEN = 5  # of a dealt hand: its turns, less two for each bomb


class Why(Wording):
    COULD_GO_OUT = "You could have played your last cards, and won on the spot."
    BOMB_BROKEN = "It breaks up a bomb of {cards} cards, which the better choice keeps whole."
    BOMB_SPENT = "It spends a bomb, which the better choice keeps for later."
    LAST_BOMB_SPENT = "It spends the last bomb that your bid allows you."
    BOMB_HELD_BACK = "This was the time to bomb an opponent, who was down to {cards} in hand."
    FEEDS_OPPONENT = "An opponent was down to {cards} in hand, and might go out on this very play."
    OVER_PARTNER = "It beats your partner's play, which the better choice lets stand."
    LETS_THROUGH = "It leaves an opponent's play standing, with that seat down to {cards} in hand."
    TURNS = "Fewest turns to go out: {played} after this move, and {best} after the better one."
    LOWER_WILL_DO = "A lower play keeps the high cards, and leaves no more turns to go out."
    EASILY_BEATEN = (
        "Ranks with which an opponent might beat it, bombs aside: {played}, "
        "against {best} for the better play."
    )
    BID_TOO_HIGH = "Too weak for that bid: turns to go out {turns}, bombs {bombs}."
    BID_TOO_LOW = "Strong enough to bid more: turns to go out {turns}, bombs {bombs}."
    SURE_POINTS = "Collecting was a sure {points} points."
    STAKES_TOO_HIGH = "It raises the cost of a loss from {best} points to {played}."
    STAKES_TOO_LOW = "The better choice raises a win from {played} points to {best}."


def facts(view: DoudizhuView, played: str, best: str, stake: int) -> Iterator[Fact]:
    if view.phase == "bidding":
        yield from _of_bids(view, played, best)
    elif view.phase != "play":
        yield from _of_stakes(view, played, best, stake)
    elif _goes_out(view, best):
        yield Why.COULD_GO_OUT.fact()
    elif not _goes_out(view, played):
        yield from _of_bombs(view, played, best)
        yield from _of_other_seats(view, played, best)
        turns, fewer = _turns_after(view, played), _turns_after(view, best)
        if fewer < turns:
            yield Why.TURNS.fact(played=turns, best=fewer)
        yield from _of_height(view, played, best, slower=fewer > turns)


def _of_bids(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    hand = pack(view.hand)
    turns, bombs = fewest_turns(hand), bombs_in(hand)
    burden, too_high = turns - 2 * bombs, ACTION_NUMBERS[played] > ACTION_NUMBERS[best]
    if too_high and burden > _USUAL_BURDEN:
        yield Why.BID_TOO_HIGH.fact(turns=turns, bombs=bombs)
    elif not too_high and burden < _USUAL_BURDEN:
        yield Why.BID_TOO_LOW.fact(turns=turns, bombs=bombs)


def _of_stakes(view: DoudizhuView, played: str, best: str, stake: int) -> Iterator[Fact]:
    taken, better = wager_on(view, played), wager_on(view, best)
    if better.loss is None:
        yield Why.SURE_POINTS.fact(points=better.win * stake)
    elif better.win > taken.win:
        yield Why.STAKES_TOO_LOW.fact(played=taken.win * stake, best=better.win * stake)
    elif taken.loss is not None and taken.loss > better.loss >= 0:
        yield Why.STAKES_TOO_HIGH.fact(played=taken.loss * stake, best=better.loss * stake)


def _of_bombs(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    assert view.seat is not None
    allowed, held = view.seats[view.seat].bombs_left, Counter(card[0] for card in view.hand)
    kept = held - Counter(ranks_of(best))
    if _is_bomb(played):
        if not _is_bomb(best) and Counter(ranks_of(played)) <= kept:
            yield (Why.LAST_BOMB_SPENT if allowed == 1 else Why.BOMB_SPENT).fact()
    elif allowed is None or allowed > _is_bomb(best):
        bombs = [rank * count for rank, count in held.items() if count >= _SMALLEST_BOMB]
        broken = [
            len(bomb)
            for bomb in (*bombs, "BBRR")
            if Counter(bomb) <= kept and set(bomb) & set(ranks_of(played))
        ]
        if broken:
            yield Why.BOMB_BROKEN.fact(cards=max(broken))


def _of_other_seats(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    standing = view.to_beat
    hostile = standing is not None and standing.seat in _opponents(view)
    if standing and not hostile and best == "pass":
        yield Why.OVER_PARTNER.fact()
    if standing and hostile and (cards := view.seats[standing.seat].cards_left) <= _NEARLY_OUT:
        if _is_bomb(best) and not _is_bomb(played):
            yield Why.BOMB_HELD_BACK.fact(cards=cards)
        elif played == "pass":
            yield Why.LETS_THROUGH.fact(cards=cards)
    if "pass" not in (played, best) and (fed := _fed_by(view, played)) and not _fed_by(view, best):
        yield Why.FEEDS_OPPONENT.fact(cards=min(fed))


def _of_height(view: DoudizhuView, played: str, best: str, slower: bool) -> Iterator[Fact]:
    if "pass" in (played, best):
        return
    ours, better = PLAYS[ACTION_NUMBERS[played]], PLAYS[ACTION_NUMBERS[best]]
    if (ours.kind, len(ours.ranks)) != (better.kind, len(better.ranks)):
        return
    if better.height < ours.height:
        # A2345 is the lowest straight, yet it spends high cards.
        spent = (sorted(map(RANKS.index, play.ranks)) for play in (better, ours))
        if not slower and all(map(int.__le__, *spent)):
            yield Why.LOWER_WILL_DO.fact()
    elif ours.kind in _ALIKE:
        count, opponents = CardCount(view), _opponents(view)
        above, fewer = (
            sum(any(count.might_play(seat, each) for seat in opponents) for each in _above(play))
            for play in (played, best)
        )
        if fewer < above:
            yield Why.EASILY_BEATEN.fact(played=above, best=fewer)


def _fed_by(view: DoudizhuView, play: str) -> list[int]:
    """The sizes of the opponents' hands that might beat this play with all their cards."""
    count = CardCount(view)
    bombs = ACTIONS[max(ACTION_NUMBERS[play] + 1, FIRST_BOMB) : PASS]
    return [
        size
        for seat in _opponents(view)
        for answer in {*_above(play), *bombs}
        if (size := len(ranks_of(answer))) == view.seats[seat].cards_left
        and count.might_play(seat, answer)
    ]


def _above(play: str) -> tuple[str, ...]:
    """The higher plays of its kind and size."""
    number = ACTION_NUMBERS[play]
    return ACTIONS[NEXT_HIGHER[number] : GROUP_END[number]]


def _goes_out(view: DoudizhuView, action: str) -> bool:
    return len(ranks_of(action)) == len(view.hand)


def passes_up_the_win(view: DoudizhuView, played: str, best: str) -> bool:
    return played == "pass" and _goes_out(view, best)


def _is_bomb(action: str) -> bool:
    return FIRST_BOMB <= ACTION_NUMBERS[action] < PASS


def _turns_after(view: DoudizhuView, action: str) -> int:
    memory = memory_of(view)
    step(memory, ACTION_NUMBERS[action])
    state = fields_of(memory)
    shown = int(state["shown"]) if view.seat == view.landlord else 0
    return fewest_turns(int(state["hands"][view.seat]), int(state["bombs_left"][view.seat]), shown)


def _opponents(view: DoudizhuView) -> list[int]:
    is_landlord = view.seat == view.landlord
    return [seat for seat in range(len(view.seats)) if (seat == view.landlord) != is_landlord]
