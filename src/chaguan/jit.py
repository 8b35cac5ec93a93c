"""Compiling kernels with Numba, into a cache that cannot go stale.

Numba checks only a kernel's own file, so a change to a callee or a constant elsewhere would leave
old machine code in use. Here each module's cache folder is named after its source and the source
of all that it imports from this package.
"""

import hashlib
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, runtime

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba  # its type stubs leave out the settings and options used here
_SOURCE_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(r"^from (chaguan[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)

Struct = Any
"""A NumPy record as kernels see it: fields are read by name, as in ``state["turn"]``."""

wide = cast(Callable[[Any], int], np.int64)
"""For arguments: Numba compiles a callee anew for each literal, and each width of integer."""


def kernel(function: Function) -> Function:
    """Compile a short step. It allocates no array, which spares it all reference counting."""
    return _compile(function, _nrt=False)


def job(function: Function) -> Function:
    """Compile a long computation. It may allocate, and other threads run meanwhile."""
    return _compile(function, nogil=True, _nrt=True)


class _QuickCache(caching.FunctionCache):
    """Numba's own cache first imports the whole compiler, and SciPy, which doubles a start.

    Machine code needs only the runtime, and the compiler loads the rest if it is called.
    """

    def load_overload(self: Any, sig: Any, target_context: Any) -> Any:
        cast(Any, runtime).rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


def _compile(function: Function, **options: bool) -> Function:
    # Numba reads the setting here, at decoration; other libraries' kernels keep their own folder.
    outer_folder = _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(_cache_folder(function.__module__))
    try:
        compiled = _numba.njit(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
        compiled._cache = cast(Any, _QuickCache)(function)  # in place of `cache=True`
        return cast(Function, compiled)
    finally:
        _numba.config.CACHE_DIR = outer_folder


@cache
def _cache_folder(module: str) -> Path:
    sources: dict[str, str] = {}
    pending = [module]
    while pending:
        name = pending.pop()
        if name not in sources:
            sources[name], imports = _read(name)
            pending += imports
    digest = hashlib.sha256("".join(sources[name] for name in sorted(sources)).encode())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("chaguan")
    return Path(root, "kernels", digest.hexdigest()[:16])


@cache
def _read(module: str) -> tuple[str, list[str]]:
    """A module's source and the names that it imports, of which some are modules."""
    path = _SOURCE_ROOT.joinpath(*module.split(".")).with_suffix(".py")
    source = path.read_text(encoding="utf-8") if path.is_file() else ""
    imports = []
    for package, names in _IMPORT.findall(source):
        imports += [package, *(f"{package}.{name}" for name in re.findall(r"\w+", names))]
    return source, imports
