"""What sets two Dou Dizhu moves apart, in facts that the player could have counted."""

from collections import Counter
from collections.abc import Iterator

from chaguan.bots.doudizhu.aids import aids_for, wager_on
from chaguan.bots.doudizhu.greedy import turns_to_go_out
from chaguan.bots.review.reasons import Fact, Lore, Wording
from chaguan.doudizhu.cards import RANKS, pack, unpack
from chaguan.doudizhu.plays import ACTION_NUMBERS, FIRST_BOMB, PASS, PLAYS
from chaguan.doudizhu.view import DoudizhuView

_SMALLEST_BOMB = 4
_ALIKE = ("single", "pair", "triple")


class Why(Wording):
    COULD_GO_OUT = "You could have played your last cards, and won on the spot."
    BOMB_BROKEN = "It breaks up a bomb of {cards} cards, which the better choice keeps whole."
    BOMB_SPENT = "It spends a bomb that is worth more later."
    LAST_BOMB_SPENT = "It spends the last bomb that your bid allows you."
    BOMB_HELD_BACK = "This was the time for a bomb: an opponent was down to {cards} in hand."
    FEEDS_OPPONENT = "An opponent was down to {cards} in hand, and could go out on this very play."
    OVER_PARTNER = "It beats your partner's play, with that partner down to {cards} in hand."
    LETS_THROUGH = "It leaves an opponent's play standing, with that seat down to {cards} in hand."
    TURNS = "Turns to go out: {played} after this move, and {best} after the better one."
    LOWER_WILL_DO = "A lower play does the same work, and keeps the high cards."
    EASILY_BEATEN = "Unseen ranks that can beat it: {played}, against {best} for the better play."
    BID_TOO_HIGH = "Too weak for that bid: turns to go out {turns}, bombs {bombs}."
    BID_TOO_LOW = "Strong enough to bid more: turns to go out {turns}, bombs {bombs}."
    SURE_POINTS = "Collecting was a sure {points} points."
    STAKES_TOO_HIGH = "A loss would cost {points} points, and turns to go out are {turns}."
    STAKES_TOO_LOW = "A win would make {best} points instead of {played}."


def _facts(view: DoudizhuView, played: str, best: str, stake: int) -> Iterator[Fact]:
    if view.phase == "bidding":
        why = Why.BID_TOO_HIGH if ACTION_NUMBERS[played] > ACTION_NUMBERS[best] else Why.BID_TOO_LOW
        yield why.fact(turns=_turns_after(view, "pass"), bombs=aids_for(view).bombs_held)
    elif view.phase != "play":
        yield from _of_stakes(view, played, best, stake)
    elif _goes_out(view, best):
        yield Why.COULD_GO_OUT.fact()
    else:
        yield from _of_bombs(view, played, best)
        yield from _of_other_seats(view, played, best)
        if (turns := _turns_after(view, played)) > (fewer := _turns_after(view, best)):
            yield Why.TURNS.fact(played=turns, best=fewer)
        yield from _of_height(view, played, best)


def _of_stakes(view: DoudizhuView, played: str, best: str, stake: int) -> Iterator[Fact]:
    taken, better = wager_on(view, played), wager_on(view, best)
    if better.loss is None:
        yield Why.SURE_POINTS.fact(points=better.win * stake)
    elif better.win > taken.win:
        yield Why.STAKES_TOO_LOW.fact(played=taken.win * stake, best=better.win * stake)
    elif taken.loss is not None and taken.loss > better.loss:
        yield Why.STAKES_TOO_HIGH.fact(points=taken.loss * stake, turns=_turns_after(view, "pass"))


def _of_bombs(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    assert view.seat is not None
    allowed = view.seats[view.seat].bombs_left
    if _is_bomb(played) and not _is_bomb(best):
        yield (Why.LAST_BOMB_SPENT if allowed == 1 else Why.BOMB_SPENT).fact()
    elif _is_bomb(best) and not _is_bomb(played):
        yield Why.BOMB_HELD_BACK.fact(cards=min(_hostile_sizes(view)))
    if allowed != 0 and not _is_bomb(played):
        held = Counter(card[0] for card in view.hand)
        touched = set(_ranks(played)) - set(_ranks(best))
        if (size := max((held[rank] for rank in touched), default=0)) >= _SMALLEST_BOMB:
            yield Why.BOMB_BROKEN.fact(cards=size)


def _of_other_seats(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    size = len(_ranks(played))
    if size != len(_ranks(best)) and size <= 2 and size in _hostile_sizes(view):
        yield Why.FEEDS_OPPONENT.fact(cards=size)
    if view.to_beat:
        cards, hostile = view.seats[view.to_beat.seat].cards_left, _opposes(view, view.to_beat.seat)
        if hostile and played == "pass" and not _is_bomb(best):
            yield Why.LETS_THROUGH.fact(cards=cards)
        elif not hostile and best == "pass":
            yield Why.OVER_PARTNER.fact(cards=cards)


def _of_height(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    if "pass" in (played, best):
        return
    ours, better = PLAYS[ACTION_NUMBERS[played]], PLAYS[ACTION_NUMBERS[best]]
    if (ours.kind, len(ours.ranks)) != (better.kind, len(better.ranks)):
        return
    if better.height < ours.height:
        yield Why.LOWER_WILL_DO.fact()
    elif ours.kind in _ALIKE:
        enough = [RANKS.index(e.rank) for e in aids_for(view).unseen if e.count >= len(ours.ranks)]
        above, fewer = (sum(rank > play.height for rank in enough) for play in (ours, better))
        if fewer < above:
            yield Why.EASILY_BEATEN.fact(played=above, best=fewer)


def _ranks(action: str) -> str:
    number = ACTION_NUMBERS[action]
    return PLAYS[number].ranks if number < PASS else ""


def _goes_out(view: DoudizhuView, action: str) -> bool:
    return len(_ranks(action)) == len(view.hand)


def _passes_up_the_win(view: DoudizhuView, played: str, best: str) -> bool:
    return played == "pass" and _goes_out(view, best)


def _is_bomb(action: str) -> bool:
    return FIRST_BOMB <= ACTION_NUMBERS[action] < PASS


def _turns_after(view: DoudizhuView, action: str) -> int:
    return turns_to_go_out(unpack(pack(view.hand) - pack(_ranks(action))))


def _opposes(view: DoudizhuView, seat: int) -> bool:
    return (seat == view.landlord) != (view.seat == view.landlord)


def _hostile_sizes(view: DoudizhuView) -> list[int]:
    return [seat.cards_left for number, seat in enumerate(view.seats) if _opposes(view, number)]


LORE = Lore(_facts, slight=0.2, plainly_worse=_passes_up_the_win)
