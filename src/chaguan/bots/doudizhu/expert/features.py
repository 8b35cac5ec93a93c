"""Describing a decision to the network: the situation, and each option in it.

These kernels read only what the seat to act may know, so they give the same rows for the true
state in training as for the one rebuilt from a view.
"""

import numpy as np

from chaguan.bots.doudizhu.expert.layout import (
    ONE,
    OPTION,
    RECENT_MOVES,
    SITUATION,
    SIZE_STEPS,
    Row,
    clear,
    put_cards,
    put_count,
    put_tally,
)
from chaguan.bots.doudizhu.expert.stakes import highest_unit
from chaguan.bots.doudizhu.heuristic.cost import BOMBS, TURNS, cost_of, counted
from chaguan.bots.doudizhu.heuristic.merit import merit_of
from chaguan.bots.doudizhu.heuristic.rivals import (
    hostile_sizes,
    may_be_bombed,
    rivals_of,
    tally_after,
)
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.doudizhu.heuristic.styles import NORMAL
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.cards import RANK_COUNT, RANKS, count_of
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.observation import unseen_by
from chaguan.doudizhu.plays import (
    CARDS,
    FIRST_BOMB,
    HEIGHT,
    KIND,
    KINDS,
    NO_PLAY,
    PASS,
    PLAYS,
    SIZE,
    TRIPLE,
    TRIPLE_PAIR,
)
from chaguan.doudizhu.scoring.factors import THIRDS, Factor

_KIND_COUNT = len(KINDS)
_LOWEST_RANK = np.array([RANKS.index(play.body[0]) for play in PLAYS])
_ATTACHED = np.array([1 + RANKS.index(play.pairs[0]) if play.pairs else 0 for play in PLAYS])


@kernel
def describe(
    state: Struct, actions: Actions, situation: Row, options: Row, scratch: Scratch
) -> None:
    """Fill in one situation, and a row of options for each legal action."""
    clear(situation)
    seen = situation.view(SITUATION)[0]
    tally = tally_after(state, wide(PASS), scratch)
    put_tally(tally, seen["tally"])
    _describe_cards(state, seen)
    _describe_seats(state, seen)
    _describe_terms(state, seen)
    _describe_moves(state, seen)
    for place, action in enumerate(actions):
        clear(options[place])
        _describe_option(state, action, tally, options[place].view(OPTION)[0], scratch)


@kernel
def _describe_cards(state: Struct, seen: Struct) -> None:
    put_cards(state["hands"][state["turn"]], seen["hand"])
    put_cards(unseen_by(state, state["turn"]), seen["unseen"])
    revealed = state["hands"][state["landlord"]] if state["tanda"] else state["shown"]
    put_cards(revealed, seen["revealed"])
    if count_of(state["played"][state["marked_seat"]], state["marked_rank"]) == 0:
        seen["marked_rank"][state["marked_rank"]] = ONE
    if state["to_beat"] != NO_PLAY:
        seen["to_beat_seat"][(state["leader"] - state["turn"]) % SEATS] = ONE
        seen["to_beat_kind"][KIND[state["to_beat"]]] = ONE
        put_count(HEIGHT[state["to_beat"]], seen["to_beat_height"])


@kernel
def _describe_seats(state: Struct, seen: Struct) -> None:
    for place in range(SEATS):
        seat = (state["turn"] + place) % SEATS
        put_cards(state["played"][seat], seen["played"][place])
        put_count(min(state["bombs_left"][seat], 4), seen["bombs_left"][place])
        for step, size in enumerate(SIZE_STEPS):
            seen["sizes"][place, step] = ONE * (state["sizes"][seat] < size)
        seen["marked_seat"][place] = ONE * (seat == state["marked_seat"])
        seen["landlord"][place] = ONE * (seat == state["landlord"])
        seen["bids"][place, state["bids"][seat] + 1] = ONE


@kernel
def _describe_terms(state: Struct, seen: Struct) -> None:
    seen["phase"][state["phase"]] = ONE
    terms, rules = seen["terms"], state["rules"]
    terms[0], terms[1] = ONE * state["tanda"], ONE * (state["baodao"] > 0)
    terms[2], terms[3] = ONE * rules["huangfan"], ONE * rules["touliao_on_loss"]
    terms[4], terms[5] = ONE * rules["baodao_loss_free"], ONE * rules["big_bombs_double"]
    terms[6] = ONE * rules["baodao_bonus"]
    for step in range(len(seen["touliao_factor"])):
        seen["touliao_factor"][step] = ONE * (
            state["times"][Factor.TOULIAO.value] >= 2 * THIRDS << step
        )
    if rules["limit"]:
        stake = highest_unit(state)
        for step in range(len(seen["limit"])):
            seen["limit"][step] = min(ONE * (stake << step) // rules["limit"], ONE)


@kernel
def _describe_moves(state: Struct, seen: Struct) -> None:
    standing, leader = NO_PLAY, 0
    for number in range(state["move_count"]):
        # The landlord moves first and nobody is skipped, so move 0, 4, 8 and so on are its own.
        move, mover = wide(state["moves"][number]), number % SEATS
        place = (state["landlord"] + mover - state["turn"]) % SEATS
        ago = state["move_count"] - 1 - number
        if ago < RECENT_MOVES:
            _describe_move(move, seen["recent"][ago])
        if move == PASS:
            if mover == 0 or leader == 0:
                _note_lowest(standing, seen["declined"][place])
            continue
        if mover != leader:
            _note_lowest(move, seen["followed"][place])
        elif KIND[move] <= TRIPLE_PAIR:
            seen["led"][place, min(KIND[move], TRIPLE)] = 1 + HEIGHT[move]
        standing, leader = move, mover


@kernel
def _describe_move(move: int, row: Row) -> None:
    if move == PASS:
        row[_KIND_COUNT] = ONE
    else:
        row[KIND[move]], row[_KIND_COUNT + 1], row[_KIND_COUNT + 2] = ONE, HEIGHT[move], SIZE[move]


@kernel
def _note_lowest(play: int, kinds: Row) -> None:
    if KIND[play] <= TRIPLE_PAIR:
        kind = min(KIND[play], TRIPLE)
        kinds[kind] = max(kinds[kind], RANK_COUNT - HEIGHT[play])


@kernel
def _describe_option(
    state: Struct, action: int, tally: int, option: Struct, scratch: Scratch
) -> None:
    rest, after = state["hands"][state["turn"]], tally
    if action < PASS:
        rest, after = rest - CARDS[action], tally_after(state, action, scratch)
        _describe_play(state, action, option)
        put_count(count_of(rest, _LOWEST_RANK[action]), option["remnant"])
    else:
        option["kind"][_KIND_COUNT + action - PASS] = ONE
    put_cards(rest, option["rest"])
    put_tally(after, option["tally"])
    option["merit"][0] = round(
        min(max(merit_of(state, NORMAL, action, tally, after), -7), 7) * ONE * 2
    )
    change = option["change"]
    change[0] = round(min(max(cost_of(after) - cost_of(tally), -7), 7) * ONE * 2)
    change[1] = (counted(after, TURNS) - counted(tally, TURNS)) * ONE
    change[2] = (counted(after, BOMBS) - counted(tally, BOMBS)) * ONE


@kernel
def _describe_play(state: Struct, play: int, option: Struct) -> None:
    option["kind"][KIND[play]] = option["height"][HEIGHT[play]] = ONE
    option["shape"][0], option["shape"][1] = SIZE[play], _ATTACHED[play]
    if state["to_beat"] != NO_PLAY and play < FIRST_BOMB:
        option["shape"][2] = HEIGHT[play] - HEIGHT[state["to_beat"]]
    put_count(min(rivals_of(state, play), 8), option["rivals"])
    option["danger"][0] = ONE * may_be_bombed(state)
    option["danger"][1] = ONE * (SIZE[play] == hostile_sizes(state)[0])
