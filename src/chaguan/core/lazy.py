"""Public names that a package imports on first use, so that a program loads only what it needs."""

import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def lazy_names(package: str, **homes: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The package's ``__getattr__`` and ``__dir__``. A home is ``module`` or ``module:object``."""

    def load(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        setattr(sys.modules[package], name, found := resolve_name(homes[name]))
        return found

    return load, lambda: sorted({*sys.modules[package].__all__, *homes})
