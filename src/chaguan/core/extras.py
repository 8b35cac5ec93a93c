"""Libraries that only some users install."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """A feature was used whose libraries are not installed."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around an import from an optional extra: if it is missing, say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"in Chaguan's folder, run: pip install '.[{extra}]'"
        raise MissingExtra(f"{error.name} is not installed; {advice}", name=error.name) from error
