from dataclasses import replace

import pytest
import torch

from chaguan.bots.networks.weights import NetworkDesign
from chaguan.core.errors import ChaguanError
from chaguan.learn.training.run import Run

DESIGN = NetworkDesign("some game", layout="first", unlabelled_layout="first", shapes=dict)
STATE = {"size": 3}


@pytest.fixture(params=["today's", "version 0.1.0's"])
def run(request, tmp_path):
    """A new run, in a folder whose checkpoint is of two rounds."""
    if request.param == "today's":
        list(Run(tmp_path, None, minutes=10, rounds=2).each_round(DESIGN, lambda: STATE))
    else:
        torch.save({"round": 2, "seconds": 1.0, "state": STATE}, tmp_path / "checkpoint.pt")
    return Run(tmp_path, None, minutes=10, rounds=3)


def test_a_run_carries_on_from_its_checkpoint(run):
    assert run.resume(DESIGN, "size") == STATE
    assert list(run.each_round(DESIGN, lambda: STATE)) == [2]


@pytest.mark.parametrize(
    ("design", "key"),
    [(replace(DESIGN, layout="later"), "size"), (DESIGN, "width")],
    ids=["other features", "another trainer"],
)
def test_another_networks_checkpoint_is_refused_and_left_alone(run, design, key):
    before = (run.folder / "checkpoint.pt").read_bytes()
    with pytest.raises(ChaguanError, match="train in a new folder"):
        run.resume(design, key)
    assert (run.folder / "checkpoint.pt").read_bytes() == before
