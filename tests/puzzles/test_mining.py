from dataclasses import replace

import numpy as np
import pytest

import chaguan
from chaguan.bots.review import Candidate
from chaguan.core.rng import generator
from chaguan.puzzles import bank, mine
from chaguan.puzzles.doudizhu import rollouts as bids
from chaguan.puzzles.estimates import Estimator
from chaguan.puzzles.finders import self_play
from chaguan.puzzles.mining import rated
from chaguan.puzzles.wenling import rollouts as tiles
from tests.puzzles.samples import of_kind


def test_the_documented_command_finds_the_shipped_endgames_under_their_ids():
    mined = list(mine("doudizhu", "endgame", 300))
    assert mined
    assert mined == [rated(bank("doudizhu")[puzzle.id]) for puzzle in mined]


def test_a_mined_claim_is_one_that_a_plain_bot_gets_wrong():
    puzzle = next(mine("wenling", "claim", 200))
    assert "pass" in puzzle.position().legal_actions(puzzle.seat)
    assert puzzle.difficulty >= 1
    all_right = tuple(replace(each, close=True) for each in puzzle.candidates)
    assert rated(replace(puzzle, candidates=all_right)).difficulty == 0


def test_a_kind_of_another_game_is_refused():
    with pytest.raises(chaguan.ChaguanError, match="choose from discard, claim"):
        next(mine("wenling", "bid", 1))


@pytest.mark.parametrize(
    ("true_scores", "confirmed"),
    [((100, 100, 0), True), ((100, 100, 95), False), ((100, 0, 0), False), ((0, 0, 100), False)],
)
def test_rollouts_must_bear_out_both_the_wrong_answer_and_the_close_one(true_scores, confirmed):
    def roll_out(game, action, deals, rng):
        return true_scores[int(action)] + np.resize([50, -50], deals) * int(action)

    candidates = [Candidate("0", 100, True), Candidate("1", 95, True), Candidate("2", 0, False)]
    estimator = Estimator(close=10, clear=60, roll_out=roll_out, most_deals=256)
    assert estimator.confirms(chaguan.new_game("wenling", 0), candidates) == confirmed


@pytest.mark.parametrize(
    ("kind", "rollouts"), [("bid", bids), ("claim", tiles), ("discard", tiles)]
)
def test_rollouts_leave_the_game_alone_and_repeat_for_a_seed(kind, rollouts):
    puzzle = of_kind(kind)[0]
    game, action = puzzle.position(), puzzle.candidates[0].action
    before = game.memory.tobytes()
    first, again = (rollouts.roll_out(game, action, 32, generator(1)).tolist() for _ in range(2))
    assert first == again
    assert len(set(first)) > 1
    assert game.memory.tobytes() == before


def test_a_claim_that_a_rival_has_made_unseen_is_forgotten_with_the_rivals_tiles():
    def positions():
        for seed in range(100):
            yield from self_play(chaguan.new_game("wenling", seed))

    def is_second_to_answer(game):
        rival, action = game.actions[-1] if game.actions else (None, "")
        return action.startswith("chow") and game.view(rival).answer == action

    game = next(filter(is_second_to_answer, positions()))
    forgotten = chaguan.replay(game.record(), upto=len(game.actions) - 1)
    forgotten.play(game.actions[-1][0], "pass")
    scores = [tiles.roll_out(each, "pass", 16, generator(1)).tolist() for each in (game, forgotten)]
    assert scores[0] == scores[1]
