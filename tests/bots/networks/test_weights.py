from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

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
        assert stored.metadata() == {LAYOUT_KEY: game.DESIGN.layout}


def test_the_first_releases_weights_load_until_the_layout_changes(game, file):
    loaded = game.DESIGN.load(without_a_hash(game, file))
    np.testing.assert_equal(loaded, game.DESIGN.load(game.SHIPPED))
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
