"""Builds the web client into the package."""

import runpy
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# By its path, as the project is not importable while it is being built.
client = SimpleNamespace(**runpy.run_path(str(Path(__file__).parent / "scripts/client.py")))


class ClientBuild(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if client.is_built() else client.requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client.build()
