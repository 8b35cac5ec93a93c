import random

import pytest

from chaguan import ChaguanError, IllegalAction
from chaguan.puzzles import Attempt, attempt, explain_attempt
from tests.puzzles.samples import of_kind, winning_moves, wrong_move


def can_win(game, seat, known):
    """By plain minimax on the public engine."""
    if not game.waiting:
        return seat in game.winners
    actor = game.waiting[0]
    view = game.view(actor)
    key = actor, view.to_beat, *((game.view(s).hand, view.seats[s].bombs_left) for s in range(4))
    if key not in known:
        ours = (actor == view.landlord) == (seat == view.landlord)
        wins = (can_win(after(game, move), seat, known) for move in view.legal_actions[::-1])
        known[key] = any(wins) if ours else all(wins)
    return known[key]


def after(game, move):
    twin = game.copy()
    twin.play(game.waiting[0], move)
    return twin


def test_an_answer_is_the_best_or_close_or_wrong():
    puzzle = next(each for each in of_kind("discard") if each.candidates[1].close)
    grades = [attempt(puzzle, [each.action]).grade for each in puzzle.candidates]
    assert grades == ["best", "close", *["wrong"] * (len(grades) - 2)]
    assert attempt(puzzle, [puzzle.candidates[0].action.upper()]).grade == "best"
    assert attempt(puzzle, []) == Attempt(())


def test_what_is_no_answer_is_refused():
    bid, endgame = of_kind("bid")[0], of_kind("endgame")[0]
    with pytest.raises(IllegalAction):
        attempt(bid, ["play 3"])
    with pytest.raises(ChaguanError, match="must be a list"):
        attempt(bid, "pass")
    for puzzle, moves in (bid, ["pass"]), (endgame, [wrong_move(endgame)]), (endgame, None):
        moves = moves or winning_moves(endgame)
        with pytest.raises(ChaguanError, match=f"decided before move {len(moves) + 1}"):
            attempt(puzzle, [*moves, "pass"])


def test_an_endgame_is_played_to_its_end_and_tells_nothing_before():
    for puzzle in of_kind("endgame")[:20]:
        moves = winning_moves(puzzle)
        solved, missed = attempt(puzzle, moves), attempt(puzzle, [wrong_move(puzzle)])
        assert (solved.grade, missed.grade) == ("best", "wrong")
        assert puzzle.seat in puzzle.position(solved.line).winners
        assert (
            puzzle.position(missed.line).scores[puzzle.seat] == puzzle.candidates[-1].expected < 0
        )
        unfinished = attempt(puzzle, moves[:-1])
        assert unfinished == Attempt(solved.line[: len(unfinished.line)])


def test_in_an_endgame_the_reason_is_that_the_move_loses():
    puzzle = of_kind("endgame")[0]
    actions = puzzle.candidates[0].action, wrong_move(puzzle)
    right, wrong = explain_attempt(puzzle, attempt(puzzle, actions[1:]), actions)
    assert (right.reasons, [fact.code for fact in wrong.reasons]) == ((), ["puzzles.facts.loses"])


def test_a_move_at_any_step_is_wrong_just_if_it_throws_the_win_away():
    chance, later_slips = random.Random(0), 0

    def cards(puzzle):
        return sum(seat.cards_left for seat in puzzle.position().view(None).seats)

    for puzzle in sorted(of_kind("endgame"), key=cards)[:30]:
        moves, known = [puzzle.candidates[0].action], {}
        while not (tried := attempt(puzzle, moves)).grade:
            game = puzzle.position(tried.line)
            assert can_win(game, puzzle.seat, known)
            moves.append(chance.choice(game.legal_actions(puzzle.seat)))
        before = puzzle.position(tried.line[: tried.judged])
        for each in tried.candidates:
            assert each.close == can_win(after(before, each.action), puzzle.seat, known)
        assert puzzle.seat in puzzle.position(tried.solution).winners
        later_slips += tried.grade == "wrong" and tried.line[tried.judged][1] == moves[-1]
    assert later_slips
