"""What the commands say to a host, in the system's language: Chinese or English.

A message is a `Reason`, whose value is its English. `zh.toml` has the Chinese under its code.
"""

import tomllib
from functools import cache
from importlib.resources import files

from chaguan.core.errors import Argument, Reason
from chaguan.terminal.language import reads_chinese


def worded(reason: Reason, /, **arguments: Argument) -> str:
    wording: str = reason.value
    if reads_chinese():
        wording = chinese().get(reason.code, wording)
    return wording.format(**arguments)


def say(reason: Reason, /, **arguments: Argument) -> None:
    print(worded(reason, **arguments), flush=True)


@cache
def chinese() -> dict[str, str]:
    """By code."""
    areas = tomllib.loads(files(__name__).joinpath("zh.toml").read_text(encoding="utf-8"))
    return {f"{area}.errors.{name}": text for area in areas for name, text in areas[area].items()}
