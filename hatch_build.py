"""Builds the web client into the wheel, so that running the hall needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuild(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # `make` builds the client of a checkout
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(
                "Building Chaguan needs Node.js 20.19+, 22.13+ or 24+: install it and retry."
            )
        for arguments in (["ci", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *arguments], cwd=Path(self.root, "web"), check=True)
