from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

import chaguan
from chaguan.bots.arena.entrants import load_entrant
from chaguan.bots.doudizhu.expert import weights as doudizhu
from chaguan.bots.networks.weights import LAYOUT_KEY
from chaguan.bots.wenling.expert import weights as wenling
from chaguan.core.errors import ChaguanError

pytestmark = pytest.mark.parametrize("game", [doudizhu, wenling], ids=["doudizhu", "wenling"])


@pytest.fixture
def file(tmp_path):
    return tmp_path / "weights.safetensors"


def without_a_hash(game, file, **changes):
    """The shipped arrays as version 0.1.0 wrote them."""
    safetensors.numpy.save_file(safetensors.numpy.load_file(game.SHIPPED) | changes, file)
    return file


def refusal(game):
    return pytest.raises(ChaguanError, match=f"chaguan train {game.DESIGN.game} NEW_FOLDER")


def test_the_shipped_weights_name_todays_layout(game):
    with safetensors.safe_open(game.SHIPPED, "numpy") as stored:
        assert stored.metadata()[LAYOUT_KEY] == game.DESIGN.layout


def test_the_first_releases_weights_load_only_into_its_layout(game, file):
    first = replace(game.DESIGN, layout=game.DESIGN.unlabelled_layout)
    np.testing.assert_equal(first.load(without_a_hash(game, file)), game.DESIGN.load(game.SHIPPED))
    with refusal(game):
        replace(game.DESIGN, layout="later").load(file)


def test_weights_of_the_same_shapes_for_other_features_are_refused(game, file):
    file.write_bytes(replace(game.DESIGN, layout="other").save(game.DESIGN.load(game.SHIPPED)))
    with refusal(game):
        game.DESIGN.load(file)


def test_weights_with_no_hash_are_refused_if_their_arrays_do_not_fit(game, file):
    with refusal(game):
        game.DESIGN.load(without_a_hash(wenling if game is doudizhu else doudizhu, file))
    some_name = max(game.DESIGN.load(game.SHIPPED))
    with refusal(game):
        game.DESIGN.load(without_a_hash(game, file, **{some_name: np.zeros(1)}))


def test_a_truncated_file_is_named(game, file):
    file.write_bytes(game.SHIPPED.read_bytes()[:-9])
    with pytest.raises(ChaguanError, match=r"weights\.safetensors is not a file of weights"):
        game.DESIGN.load(file)


def test_a_changed_byte_or_a_number_that_is_not_finite_is_noticed(game, file):
    shipped = game.DESIGN.load(game.SHIPPED)
    flipped = bytearray(game.DESIGN.save(shipped))
    flipped[-4] ^= 1
    diverged = game.DESIGN.save({name: array * np.nan for name, array in shipped.items()})
    for data in flipped, diverged:
        file.write_bytes(data)
        with pytest.raises(ChaguanError, match=r"weights\.safetensors is damaged"):
            game.DESIGN.load(file)


def test_an_expert_plays_from_the_weights_that_it_is_given(game, file):
    name, shipped = game.DESIGN.game, game.DESIGN.load(game.SHIPPED)
    hand = chaguan.new_game(name, 2)
    view = hand.view(hand.waiting[0])
    usual = chaguan.new_bot(name, "expert").appraise(view)
    assert chaguan.new_bot(name, "expert", weights=str(game.SHIPPED)).appraise(view) == usual

    file.write_bytes(game.DESIGN.save({part: -array for part, array in shipped.items()}))
    other = chaguan.new_bot(name, "expert", weights=file)
    assert other.appraise(view) != usual
    load_entrant(name, f"expert@{file}", 0)(hand, view.seat)
    assert hand.actions == ((view.seat, other.choose(view)),)


def test_weights_need_a_file_and_the_expert(game, file):
    for missing in file, file.parent:
        with pytest.raises(ChaguanError, match=f"there is no file .*{missing.name}"):
            chaguan.new_bot(game.DESIGN.game, "expert", weights=missing)
    with pytest.raises(ChaguanError, match="only the expert"):
        chaguan.new_bot(game.DESIGN.game, "normal", weights=game.SHIPPED)
