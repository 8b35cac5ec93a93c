from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer

from chaguan.cli._options import GameName, Scheduler, Seed, WorkerCount
from chaguan.core.errors import ChaguanError
from chaguan.core.extras import needing
from chaguan.learn.errors import TrainingFault

commands = typer.Typer()


@commands.command()
def train(
    game: GameName,
    folder: Annotated[
        Path, typer.Argument(help="Holds the checkpoint, the learning curve and the weights.")
    ],
    minutes: Annotated[float, typer.Option(min=0.01, help="Train this long in all.")] = 60,
    rounds: Annotated[int | None, typer.Option(min=1, help="Or stop after so many rounds.")] = None,
    scale: Annotated[
        float, typer.Option(min=0.0001, max=1000, help="Multiplies the work in a round.")
    ] = 1,
    device: Annotated[
        Literal["cpu", "cuda"], typer.Option(help="Where the network learns.")
    ] = "cpu",
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
) -> None:
    """Train an expert bot by self-play. It carries on from the folder's checkpoint."""
    from chaguan.bots.workers import start_workers
    from chaguan.core.registry import game_spec

    spec = game_spec(game)
    with needing("train"):
        import torch

    from chaguan.learn.training.run import Run

    if device == "cuda" and not torch.cuda.is_available():
        raise ChaguanError(TrainingFault.NO_GPU)
    folder.mkdir(parents=True, exist_ok=True)
    with start_workers(workers, scheduler) as pool:
        run = Run(folder, pool, minutes, rounds, scale, seed, device, _show)
        spec.trainer(run)
    typer.echo(f"The weights are in {folder / 'weights.safetensors'}")


def _show(point: Mapping[str, float]) -> None:
    typer.echo("  ".join(f"{name} {value:.5g}" for name, value in point.items()))
