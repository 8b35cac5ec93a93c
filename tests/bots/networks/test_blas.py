"""The experts think on one BLAS thread, and leave the caller's setting as it was."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from threadpoolctl import ThreadpoolController

import chaguan
from chaguan.bots.base import Adviser
from chaguan.bots.networks.blas import one_blas_thread
from chaguan.doudizhu.game import Doudizhu


@pytest.fixture
def threads():
    """Reads OpenBLAS's limit, which the caller has set to 3."""
    openblas = ThreadpoolController().select(threading_layer="pthreads")
    if not len(openblas):
        pytest.skip("this NumPy has another BLAS")
    with openblas.limit(limits=3):
        yield lambda: {library["num_threads"] for library in openblas.info()}


def test_an_adviser_has_one_thread_and_gives_the_rest_back_even_if_it_fails(threads):
    class Failing(Adviser):
        engine = Doudizhu

        def _price(self, view):
            raise LookupError(threads())

    game = chaguan.new_game("doudizhu", seed=0)
    view = next(view for view in map(game.view, range(4)) if view.legal_actions)
    with pytest.raises(LookupError, match=r"^\{1\}$"):
        Failing().appraise(view)
    assert threads() == {3}


def test_the_setting_comes_back_when_the_first_thread_to_think_is_not_the_last(threads):
    other = one_blas_thread()
    with ThreadPoolExecutor(1) as pool:
        with one_blas_thread():
            pool.submit(other.__enter__).result()
            assert threads() == {1}
        pool.submit(other.__exit__, None, None, None).result()
    assert threads() == {3}
