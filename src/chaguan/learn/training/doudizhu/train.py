"""Training the Dou Dizhu expert from scratch; see `docs/bot-writers/bots-doudizhu.md`."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import torch

from chaguan.bots.doudizhu.expert.weights import DESIGN
from chaguan.learn.training.doudizhu.learner import Learner
from chaguan.learn.training.doudizhu.opponents import BY_GREEDY, BY_NORMAL, win_rate_against
from chaguan.learn.training.doudizhu.self_play import Experience, self_play
from chaguan.learn.training.run import Run

HANDS_PER_ROUND = 512
DECISIONS_PER_MINIBATCH = 1024
_LEAST_HANDS = 8
_SMALL, _LARGE = (128, 1), (512, 2)  # width and blocks: what a CPU and a GPU can train in minutes
_BATCHES_ON_A_GPU = 4  # at once, so that one's engine runs while another's network does


def train(run: Run) -> None:
    saved = run.resume(DESIGN, "size")
    width, blocks = saved["size"] if saved else _SMALL if run.device == "cpu" else _LARGE
    learner = Learner(width, blocks, seed=run.seed % 2**63, device=run.device)
    if saved:
        learner.restore(saved)
    batch_size = max(round(DECISIONS_PER_MINIBATCH * run.scale), 64)
    with _players(run, learner) as (start_batch, at_once):
        batches: deque[Future[Experience]] = deque()
        for number in run.each_round(DESIGN, lambda: {"size": (width, blocks), **learner.state()}):
            while len(batches) < at_once:
                batches.append(start_batch(number + len(batches)))
            experience = batches.popleft().result()
            losses = learner.learn(experience, batch_size, run.progress)
            run.log(
                decisions=len(experience.decisions),
                against_normal=win_rate_against(BY_NORMAL, experience.states, experience.lineup),
                against_greedy=win_rate_against(BY_GREEDY, experience.states, experience.lineup),
                **losses,
            )
    run.export(DESIGN, {name: w.half().cpu().numpy() for name, w in learner.weights().items()})


@contextmanager
def _players(
    run: Run, learner: Learner
) -> Iterator[tuple[Callable[[int], Future[Experience]], int]]:
    """How to start a round's self-play with the latest weights, and how many to keep going.

    Workers play on their own processors. But with a GPU and no cluster, threads of this process
    play, so that they can share the GPU and leave what they saw on it.
    """
    hands, seed = max(round(HANDS_PER_ROUND * run.scale), _LEAST_HANDS), run.seed % 2**64
    threads = -(-run.workers.count // (_BATCHES_ON_A_GPU - 1))

    def on_workers(number: int) -> Future[Experience]:
        weights = {name: weight.cpu().numpy() for name, weight in learner.weights().items()}
        return run.workers.executor.submit(self_play, weights, hands, (seed, number))

    def on_gpu(number: int) -> Future[Experience]:
        weights = learner.weights()
        torch.cuda.current_stream().synchronize()
        return pool.submit(self_play, weights, hands, (seed, number), threads)

    if not run.plays_on_gpu:
        yield on_workers, run.workers.count
        return
    with ThreadPoolExecutor(_BATCHES_ON_A_GPU, initializer=_use_own_stream) as pool:
        yield on_gpu, _BATCHES_ON_A_GPU + 1


def _use_own_stream() -> None:
    torch.cuda.set_stream(torch.cuda.Stream())  # type: ignore[no-untyped-call]
