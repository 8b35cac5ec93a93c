"""What sets two Dou Dizhu moves apart, in facts that the player could have counted.

Each is exact, and is given only where it speaks for the better move.
"""

from collections import Counter
from collections.abc import Iterator

from chaguan.bots.doudizhu.aids import bombs_in, wager_on
from chaguan.bots.doudizhu.review.counting import ranks_of
from chaguan.bots.doudizhu.review.position import (
    Position,
    beats_in_kind,
    high_cards_spent,
    is_bomb,
    is_part_of_run,
)
from chaguan.bots.doudizhu.review.turns import fewest_turns
from chaguan.bots.doudizhu.review.wording import Why
from chaguan.bots.review.reasons import Fact
from chaguan.core.game import SEATS
from chaguan.doudizhu.cards import RANKS, pack
from chaguan.doudizhu.engine.turns import bomb_limit
from chaguan.doudizhu.plays import ACTION_NUMBERS, PASS, PLAYS
from chaguan.doudizhu.view import DoudizhuView

_NEARLY_OUT = 8  # cards
_LOW = "3456789"
_USUAL_BURDEN = 5  # of a dealt hand: its turns, less two for each bomb
_USUAL_TOP_CARDS = 12 * 25 / 108


def facts(position: Position, played: str, best: str, stake: int) -> Iterator[Fact]:
    view = position.view
    if view.phase == "bidding":
        yield from _of_bids(view, played, best)
        if "pass" not in (played, best):
            yield from _of_stakes(view, played, best, stake)
    elif view.phase != "play":
        yield from _of_stakes(view, played, best, stake)
    elif position.goes_out(best):
        yield Why.COULD_GO_OUT.fact()
    elif not position.goes_out(played):
        for group in _of_bombs, _of_other_seats, _of_turns, _of_height, _of_shape, _of_the_lead:
            yield from group(position, played, best)


def passes_up_the_win(position: Position, played: str, best: str) -> bool:
    return played == "pass" and position.goes_out(best)


def _of_bids(view: DoudizhuView, played: str, best: str) -> Iterator[Fact]:
    hand, top_cards = pack(view.hand), sum(card[0] in "2BR" for card in view.hand)
    turns, bombs, bid = fewest_turns(hand), bombs_in(hand), ACTION_NUMBERS[played]
    if bid > ACTION_NUMBERS[best]:
        if turns - 2 * bombs > _USUAL_BURDEN:
            yield Why.BID_TOO_HIGH.fact(turns=turns, bombs=bombs)
        if top_cards < _USUAL_TOP_CARDS:
            yield Why.FEW_TOP_CARDS.fact(cards=top_cards)
        return
    if turns - 2 * bombs < _USUAL_BURDEN:
        yield Why.BID_TOO_LOW.fact(turns=turns, bombs=bombs)
    allowed = int(bomb_limit(bid - PASS))
    if bombs > allowed and best != "bid 1":
        yield Why.BOMBS_WASTED.fact(bombs=bombs, allowed=allowed)
    if top_cards > _USUAL_TOP_CARDS:
        yield Why.MANY_TOP_CARDS.fact(cards=top_cards)


def _of_stakes(view: DoudizhuView, played: str, best: str, stake: int) -> Iterator[Fact]:
    taken, better = wager_on(view, played), wager_on(view, best)
    if better.loss is None:
        yield Why.SURE_POINTS.fact(points=better.win * stake)
    elif better.win > taken.win:
        yield Why.STAKES_TOO_LOW.fact(played=taken.win * stake, best=better.win * stake)
    elif taken.loss is not None and taken.loss > better.loss >= 0:
        yield Why.STAKES_TOO_HIGH.fact(played=taken.loss * stake, best=better.loss * stake)


def _of_bombs(position: Position, played: str, best: str) -> Iterator[Fact]:
    if cards := position.broken_bomb(played, best):
        yield Why.BOMB_BROKEN.fact(cards=cards)
    elif is_bomb(played) and is_bomb(best):
        above, fewer = (
            len(position.might_beat(position.opponents, bomb, bombs=True))
            for bomb in (played, best)
        )
        if fewer < above:
            yield Why.WEAK_BOMB.fact(played=above, best=fewer)
    elif is_bomb(played) and Counter(ranks_of(played)) <= position.left_after(best):
        yield (Why.LAST_BOMB_SPENT if position.bombs_allowed() == 1 else Why.BOMB_SPENT).fact()


def _of_other_seats(position: Position, played: str, best: str) -> Iterator[Fact]:
    standing, opponents = position.view.to_beat, position.opponents
    if position.must_beat(position.partners) and best == "pass":
        yield Why.OVER_PARTNER.fact()
    hostile = position.must_beat(opponents)
    if standing and hostile and (cards := position.cards_left(standing.seat)) <= _NEARLY_OUT:
        if is_bomb(best) and not is_bomb(played):
            yield Why.BOMB_HELD_BACK.fact(cards=cards)
        elif played == "pass":
            yield Why.LETS_THROUGH.fact(cards=cards)
    if "pass" in (played, best):
        return
    in_kind, by_bomb = (position.might_go_out(opponents, played, bombs) for bombs in (False, True))
    if (in_kind or by_bomb) and not position.might_go_out(opponents, best):
        if not position.might_go_out(opponents, best, bombs=True):
            yield Why.FEEDS_OPPONENT.fact(cards=min(in_kind + by_bomb))
        elif in_kind:
            yield Why.SAME_SIZE.fact(cards=in_kind[0])
    fed = [] if standing else position.might_go_out(position.partners, best)
    if fed and not position.might_go_out(position.partners, played):
        yield Why.FEEDS_PARTNER.fact(cards=fed[0])


def _of_turns(position: Position, played: str, best: str) -> Iterator[Fact]:
    planned, shorter = position.planned_turns(played), position.planned_turns(best)
    if shorter > planned:
        return
    if is_part_of_run(played, best):
        yield Why.SHORT_RUN.fact(played=len(ranks_of(played)), best=len(ranks_of(best)))
    if shorter < planned and position.outlook(played).bombs == position.outlook(best).bombs != ():
        yield Why.TURNS_BESIDES_BOMBS.fact(played=planned, best=shorter)
    elif (fewer := position.turns_after(best)) < (turns := position.turns_after(played)):
        yield Why.TURNS.fact(played=turns, best=fewer)
    elif best == "pass" and fewer == turns:
        yield Why.NO_TURN_SAVED.fact()


def _of_height(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better = (sorted(map(RANKS.index, ranks_of(play))) for play in (played, best))
    # A2345 is the lowest straight, yet it spends high cards.
    lower = beats_in_kind(played, best) and all(map(int.__le__, better, ours))
    if lower and position.turns_after(best) <= position.turns_after(played):
        yield Why.LOWER_WILL_DO.fact()
    elif not is_bomb(played) and (cards := high_cards_spent(played, best)):
        yield Why.HIGH_CARDS_SPENT.fact(cards=cards)
    if best == "pass" or is_bomb(best) or is_bomb(played):
        return
    fewer = len(position.might_beat(position.opponents, best))
    above = len(position.might_beat(position.opponents, played)) if played != "pass" else 1
    if fewer < above and beats_in_kind(best, played) and len(set(ours)) == 1:
        yield Why.EASILY_BEATEN.fact(played=above, best=fewer)
    elif above and not fewer:
        yield Why.UNBEATABLE.fact()


def _of_shape(position: Position, played: str, best: str) -> Iterator[Fact]:
    no_slower = position.planned_turns(best) <= position.planned_turns(played)
    size, more = len(ranks_of(played)), len(ranks_of(best))
    longer = more > size and not is_bomb(best) and not is_part_of_run(played, best)
    if longer and no_slower and position.turns_after(best) <= position.turns_after(played):
        if played == "pass":
            yield Why.FREE_PLAY.fact(cards=more)
        elif position.view.to_beat is None:
            yield Why.SHEDS_MORE.fact(played=size, best=more)
    if cards := position.broken_run(played, best):
        yield Why.RUN_BROKEN.fact(cards=cards)
    elif cards := position.broken_set(played, best):
        yield Why.SET_BROKEN.fact(cards=cards)
    singles, fewer = position.small_singles(played), position.small_singles(best)
    if no_slower and fewer < singles:
        yield Why.SMALL_SINGLES.fact(played=singles, best=fewer)


def _of_the_lead(position: Position, played: str, best: str) -> Iterator[Fact]:
    standing = position.view.to_beat
    if standing is None and _can_win_back(position, best) > _can_win_back(position, played):
        yield Why.LEAD_BACK.fact()
    low, lower = (sum(rank in _LOW for rank in ranks_of(move)) for move in (played, best))
    if standing is None and lower > low and not is_bomb(best):
        yield Why.LOW_CARDS_FIRST.fact(played=low, best=lower)
    if standing is None and PLAYS[ACTION_NUMBERS[played]].body == ranks_of(best):
        yield Why.PAIR_ATTACHED.fact()
    most, kept = (max(position.left_after(move).values()) for move in (played, best))
    if most < min(kept, 3):
        yield Why.NO_ANSWER_LEFT.fact(cards=most + 1)
    if standing and played == "pass" and position.must_beat(position.opponents):
        later = range(position.seat + 1, position.seat + (standing.seat - position.seat) % SEATS)
        if not any(seat % SEATS in position.partners for seat in later):
            yield Why.LAST_TO_ANSWER.fact()


def _can_win_back(position: Position, lead: str) -> bool:
    return any(beats_in_kind(f"play {play}", lead) for play in position.outlook(lead).plays)
