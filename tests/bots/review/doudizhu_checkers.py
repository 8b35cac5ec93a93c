"""For each Dou Dizhu reason, a function of its name that asserts it by brute force.

Each checks that the sentence is true, and that it speaks for the better move. Nothing here uses
the product's code, beyond reading a view.
"""

from collections import Counter, namedtuple
from functools import cache

from tests.doudizhu.brute_force import ORDER, beats, farmers_payment, reading

DECK = Counter(ORDER[:13] * 8 + "BBRR")
NEARLY_OUT = 8
Plan = namedtuple("Plan", "bombs rest turns small_singles")


def in_order(cards):
    return "".join(sorted((card[0] for card in cards), key=ORDER.index))


def _all_plays():
    runs = {"A23456789TJQKA"[low:high] for low in range(14) for high in range(low + 1, 15)}
    runs = [run for run in runs if run.count("A") < 2] + ["B", "R"]
    tried = [rank * copies for rank in ORDER for copies in range(1, 9)] + ["BBRR"]
    tried += [run * copies for run in runs for copies in (1, 2, 3)]
    tried += [a * 3 + b * 2 for a in runs for b in runs if len(a) == len(b) and not {*a} & {*b}]
    return sorted(
        {in_order(c) for c in tried if len(c) <= 33 and Counter(c) <= DECK and reading(c)}
    )


PLAYS = _all_plays()
BOMBS = {play for play in PLAYS if reading(play)[0] == "bomb"}
SPARE = sum(16 << 5 * place for place in range(15))  # a bit over each rank's count


def _number(cards):
    return sum(1 << 5 * ORDER.index(rank) for rank in cards)


NUMBERED = [(_number(play), play[0], play in BOMBS) for play in PLAYS]
SMALL_SINGLES = {_number(rank) for rank in "3456789TJQK"}
TURN = 100  # outweighs any number of singles


@cache
def shortest(cards, bombs):
    """Every way to split the cards into plays, with at most so many bombs (None for any).

    The fewest turns, and then the fewest singles below an ace.
    """
    hand, starting_at = _number(cards), [[] for _ in ORDER]
    for play, lowest, is_bomb in NUMBERED:
        if (hand + SPARE - play) & SPARE == SPARE:
            cost = TURN + (play in SMALL_SINGLES)
            starting_at[ORDER.index(lowest)].append((play, cost, is_bomb and bombs is not None))

    @cache
    def least(rest, allowed):
        if not rest:
            return 0
        return min(
            cost + least(rest - play, allowed - counts)
            for play, cost, counts in starting_at[((rest & -rest).bit_length() - 1) // 5]
            if (rest + SPARE - play) & SPARE == SPARE and counts <= allowed
        )

    return divmod(least(hand, bombs or 0), TURN)


def fewest_turns(cards, bombs):
    return shortest(cards, bombs)[0]


@cache
def cards_of(action):
    return in_order(action[5:]) if action.startswith("play ") else ""


def left_after(view, action):
    return Counter(in_order(view.hand)) - Counter(cards_of(action))


def bombs_after(view, action):
    allowed = view.seats[view.seat].bombs_left
    return allowed and allowed - (cards_of(action) in BOMBS)


def turns_after(view, action):
    left = left_after(view, action)
    locked = Counter(in_order(view.seats[view.seat].shown)) & left
    free = in_order((left - locked).elements())
    return len(set(locked) - {"R"}) + fewest_turns(free, bombs_after(view, action))


def plan_after(view, action):
    """The best bombs that may be played, the other cards, and their turns and small singles."""
    left, allowed, kept = left_after(view, action), bombs_after(view, action), []
    while len(kept) != allowed and (held := [b for b in BOMBS if Counter(b) <= left]):
        kept.append(next(b for b in held if not any(beats(other, b) for other in held)))
        left -= Counter(kept[-1])
    rest = in_order(left.elements())
    return Plan(sorted(kept), rest, *shortest(rest, 0))


def held_after(view, action):
    left = _number(left_after(view, action).elements())
    plays = zip(PLAYS, NUMBERED, strict=True)
    return {play for play, (cards, *_) in plays if (left + SPARE - cards) & SPARE == SPARE}


def opponents(view):
    return {view.landlord} if view.seat != view.landlord else {0, 1, 2, 3} - {view.seat}


def some_deal_lets(view, seat, play):
    """Lay out all that is known, give the seat the play, and see that nothing runs over."""
    gone, hands = [""] * 4, []
    for move in view.history:
        gone[move.seat] += cards_of(move.action)
    for number, facts in enumerate(view.seats):
        known = view.hand if number == view.seat else facts.open_hand or facts.shown
        hands.append(Counter(in_order(known)))
    if view.marked.card[0] not in gone[view.marked.seat]:
        hands[view.marked.seat] |= Counter(view.marked.card[0])
    hands[seat] |= Counter(play)
    shown = in_order(view.seats[seat].shown)
    touched = "".join(rank for rank in shown if rank in play)
    return (
        hands[seat].total() <= view.seats[seat].cards_left
        and sum(hands, Counter("".join(gone))) <= DECK
        and (play not in BOMBS or view.seats[seat].bombs_left != 0)
        and (not touched or (touched == play and play in BOMBS))
    )


@cache
def _beating(cards, size):
    return [play for play in PLAYS if len(play) == size and beats(play, cards)]


def answers(view, action, size, seats=None):
    """The opponents' possible answers that have size(seat) cards, as seats and plays."""
    return [
        (seat, play)
        for seat in (opponents(view) if seats is None else seats)
        for play in _beating(cards_of(action), size(seat))
        if some_deal_lets(view, seat, play)
    ]


def plain_answers(view, action, seats=None):
    found = answers(view, action, lambda _: len(cards_of(action)), seats)
    return [(seat, play) for seat, play in found if play not in BOMBS]


def finishers(view, action, seats=None):
    """The sizes of the hands that might be a higher play of its kind."""
    found = plain_answers(view, action, seats)
    return [len(play) for seat, play in found if view.seats[seat].cards_left == len(play)]


def landlords_points(view, call, won):
    """What the landlord gains by a win, or gives up by a loss."""
    held = Counter(in_order(view.hand))
    bids = [seat.bid or 0 for seat in view.seats]
    if call.startswith("bid"):
        bids[view.seat] = int(call[4:])
    paid = farmers_payment(
        view.rules,
        won=won,
        bid=max(1, *bids),
        mingwang=view.marked.card in "BR",
        touliao=bids[view.marked.seat] == 3,
        tanda="tanda" in {call, *(move.action for move in view.history)},
        baodao=call.split()[1] if call.startswith("baodao") else "none",
        sets=sum(count >= 7 for count in held.values()) + (held["B"] + held["R"] == 4),
        big_bombs=0,
    )
    return 3 * paid if won else -3 * paid


def could_go_out(case):
    assert not left_after(case.view, case.best)
    assert left_after(case.view, case.played)


def bomb_broken(case, cards):
    view = case.view
    kept, left = left_after(view, case.best), left_after(view, case.played)
    lost = [bomb for bomb in BOMBS if Counter(bomb) <= kept and not Counter(bomb) <= left]
    assert cards in map(len, lost)
    assert cards_of(case.played) not in BOMBS
    assert bombs_after(view, case.best) != 0


def bomb_spent(case):
    assert cards_of(case.played) in BOMBS
    assert Counter(cards_of(case.played)) <= left_after(case.view, case.best)
    assert bombs_after(case.view, case.best) != 0


def last_bomb_spent(case):
    bomb_spent(case)
    view = case.view
    earlier = [m for m in view.history if m.seat == view.seat and cards_of(m.action) in BOMBS]
    assert view.seat != view.landlord
    assert len(earlier) + 1 == {0: 1, 1: 1, 2: 2}[view.seats[view.seat].bid]


def _stops_a_short_hand(case, cards):
    leader = case.view.to_beat.seat
    assert leader in opponents(case.view)
    assert cards == len(case.game.view(leader).hand) <= NEARLY_OUT
    assert beats(cards_of(case.best), cards_of(case.view.to_beat.action))


def bomb_held_back(case, cards):
    _stops_a_short_hand(case, cards)
    assert cards_of(case.best) in BOMBS
    assert cards_of(case.played) not in BOMBS


def lets_through(case, cards):
    _stops_a_short_hand(case, cards)
    assert case.played == "pass"


def feeds_opponent(case, cards):
    def size(seat):
        return case.view.seats[seat].cards_left

    assert cards in [len(play) for _, play in answers(case.view, case.played, size)]
    assert not answers(case.view, case.best, size)


def over_partner(case):
    assert case.view.landlord not in (case.view.seat, case.view.to_beat.seat)
    assert beats(cards_of(case.played), cards_of(case.view.to_beat.action))
    assert case.best == "pass"


def turns(case, played, best):
    assert turns_after(case.view, case.played) == played > best == turns_after(case.view, case.best)


def lower_will_do(case):
    ours, better = cards_of(case.played), cards_of(case.best)
    assert beats(ours, better)
    assert all(ORDER.index(a) <= ORDER.index(b) for a, b in zip(better, ours, strict=True))
    assert turns_after(case.view, case.best) <= turns_after(case.view, case.played)


def easily_beaten(case, played, best):
    def ranks(action):
        return len({play for _, play in answers(case.view, action, lambda _: len(action[5:]))})

    assert len(set(cards_of(case.played))) == len(set(cards_of(case.best))) == 1
    assert ranks(case.played) == played > best == ranks(case.best)


def _bombs_in(hand):
    return len({bomb[0] for bomb in BOMBS if Counter(bomb) <= Counter(hand)})


def _raise(case):
    """By how much the bid was above the better one."""
    ours, better = (int(call[4:] or 0) for call in (case.played, case.best))
    return ours - better


def _raised_by(case, turns, bombs):
    hand = in_order(case.view.hand)
    assert (turns, bombs) == (fewest_turns(hand, None), _bombs_in(hand))
    return _raise(case)


def bid_too_high(case, turns, bombs):
    assert _raised_by(case, turns, bombs) > 0
    assert turns - 2 * bombs > 5


def bid_too_low(case, turns, bombs):
    assert _raised_by(case, turns, bombs) < 0
    assert turns - 2 * bombs < 5


def sure_points(case, points):
    assert case.best == "baodao collect"
    assert points == case.stake * landlords_points(case.view, case.best, won=True)


def _wagers(case, won):
    return [case.stake * landlords_points(case.view, c, won) for c in (case.played, case.best)]


def stakes_too_high(case, played, best):
    assert [played, best] == _wagers(case, won=False)
    assert played > best >= 0
    assert "baodao collect" not in (case.played, case.best)


def stakes_too_low(case, played, best):
    assert [played, best] == _wagers(case, won=True)
    assert played < best


def outlook(view, action, said):
    """Not a reason: the plan that is shown for a move."""
    plan = plan_after(view, action)
    assert sorted(said.bombs) == plan.bombs
    assert in_order("".join(said.plays)) == plan.rest
    assert {in_order(play) for play in said.plays} <= {*PLAYS} - BOMBS
    assert len(said.plays) == plan.turns
    assert sum(_number(play) in SMALL_SINGLES for play in said.plays) == plan.small_singles


def weak_bomb(case, played, best):
    def above(bomb):
        sizes = (answers(case.view, bomb, lambda _, size=size: size) for size in range(4, 9))
        return len({play for found in sizes for _, play in found})

    assert {cards_of(case.played), cards_of(case.best)} <= BOMBS
    assert above(case.played) == played > best == above(case.best)


def same_size(case, cards):
    assert cards in finishers(case.view, case.played)
    assert not finishers(case.view, case.best)


def _partners(view):
    return {0, 1, 2, 3} - opponents(view) - {view.seat}


def feeds_partner(case, cards):
    assert case.view.to_beat is None
    assert cards in finishers(case.view, case.best, _partners(case.view))
    assert not finishers(case.view, case.played, _partners(case.view))


def last_to_answer(case):
    game, leader = case.game.copy(), case.view.to_beat.seat
    assert case.played == "pass"
    assert leader in opponents(case.view)
    game.play(case.view.seat, "pass")
    while (seat := game.waiting[0]) != leader:
        assert seat not in _partners(case.view)
        game.play(seat, "pass")


def short_run(case, played, best):
    ours, better = cards_of(case.played), cards_of(case.best)
    assert Counter(ours) < Counter(better)
    assert set(Counter(ours).values()) == set(Counter(better).values())
    assert len(set(ours)) > 1
    assert (played, best) == (len(ours), len(better))


def _plans(case):
    return plan_after(case.view, case.played), plan_after(case.view, case.best)


def turns_besides_bombs(case, played, best):
    ours, better = _plans(case)
    assert ours.bombs == better.bombs != []
    assert ours.turns == played > best == better.turns


def no_turn_saved(case):
    assert case.best == "pass"
    assert turns_after(case.view, case.played) == turns_after(case.view, "pass")


def run_broken(case, cards):
    lost = held_after(case.view, case.best) - held_after(case.view, case.played)
    runs = [play for play in lost - BOMBS if len(play) > 5 or len(set(play)) == 5]
    assert cards in map(len, runs)
    assert len(set(cards_of(case.played))) <= 2


def set_broken(case, cards):
    held, ours, better = (left_after(case.view, each) for each in ("pass", case.played, case.best))
    assert any(0 < ours[rank] < better[rank] == held[rank] == cards for rank in held)


def small_singles(case, played, best):
    ours, better = _plans(case)
    assert ours.small_singles == played > best == better.small_singles
    assert better.turns <= ours.turns


def _sheds(case, played, best):
    assert len(cards_of(case.played)) == played < best == len(cards_of(case.best))
    assert turns_after(case.view, case.best) <= turns_after(case.view, case.played)


def sheds_more(case, played, best):
    assert case.view.to_beat is None
    _sheds(case, played, best)


def free_play(case, cards):
    _sheds(case, 0, cards)


def high_cards_spent(case, cards):
    def outranks(rank):
        return all(ORDER.index(rank) > ORDER.index(other) for other in cards_of(case.best))

    assert cards == sum(rank in "A2BR" and outranks(rank) for rank in cards_of(case.played)) > 0


def unbeatable(case):
    assert cards_of(case.best) in {*PLAYS} - BOMBS
    assert not plain_answers(case.view, case.best)
    assert case.played == "pass" or plain_answers(case.view, case.played)


def lead_back(case):
    assert case.view.to_beat is None
    assert any(beats(p, cards_of(case.best)) for p in held_after(case.view, case.best) - BOMBS)


def low_cards_first(case, played, best):
    def low(action):
        return sum(ORDER.index(rank) < ORDER.index("T") for rank in cards_of(action))

    assert case.view.to_beat is None
    assert low(case.played) == played < best == low(case.best)


def pair_attached(case):
    ours, better = Counter(cards_of(case.played)), Counter(cards_of(case.best))
    assert better < ours
    assert ({*better.values()}, {*(ours - better).values()}) == ({3}, {2})


def no_answer_left(case, cards):
    ours, better = (left_after(case.view, each) for each in (case.played, case.best))
    assert max(ours.values()) < cards <= max(better.values())
    assert cards in (2, 3)


def _top_cards(case, cards):
    """Checks the count, and says by how much it is above the average."""
    assert cards == sum(card[0] in "2BR" for card in case.view.hand)
    average = 25 * sum(DECK[rank] for rank in "2BR") / DECK.total()
    assert round(average, 1) == 2.8
    return cards - average


def few_top_cards(case, cards):
    assert _top_cards(case, cards) < 0 < _raise(case)


def many_top_cards(case, cards):
    assert _top_cards(case, cards) > 0 > _raise(case)


def bombs_wasted(case, bombs, allowed):
    limits = {"pass": 1, "bid 1": 1, "bid 2": 2, "bid 3": 99}
    assert limits[case.played] == allowed < min(bombs, limits[case.best])
    assert bombs == _bombs_in(in_order(case.view.hand))
