"""Compiling kernels with Numba, into a cache that is never stale and survives damage.

This is the only file that uses Numba's private names, and why pyproject.toml caps its version.
Its public setting, a cache locator, chooses only a folder and a stamp. With one, a truncated file
would still raise at every start, two processes could still give one file's name to different
signatures, and each load would first import the whole compiler, which doubles a start.
"""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, compiler, runtime, serialize, types

from chaguan.core.fingerprint import fingerprint

Function = TypeVar("Function", bound=Callable[..., Any])

Struct = Any
"""A NumPy record as kernels see it: fields are read by name, as in ``state["turn"]``."""

wide = cast(Callable[[Any], int], np.int64)
"""For arguments: Numba compiles a callee anew for each literal, and each width of integer."""

_numba: Any = numba  # its type stubs leave out the settings and options used here
_VERSIONS = sys.version, numba.__version__, np.__version__
_CHANGE_NO_CODE = ("NUMBA_CACHE_DIR", "NUMBA_DEBUG_CACHE", "NUMBA_NUM_THREADS")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def kernel(function: Function) -> Function:
    """Compile a short step. It allocates no array, which spares it all reference counting."""
    return _compile(function, _nrt=False)


def job(function: Function) -> Function:
    """Compile a long computation. It may allocate, and other threads run meanwhile."""
    return _compile(function, nogil=True, _nrt=True)


@cache
def direct(function: Function) -> Function:
    """A kernel of a buffer of bytes and a number, at half the cost a call: no type is checked."""
    if _numba.config.DISABLE_JIT:
        return function
    return cast(Function, cast(Any, function).compile((types.uint8[::1], types.int64)))


def cache_is_writable() -> bool:
    """If not, each process compiles for itself whatever the cache lacks."""
    with suppress(OSError):
        (folder := _cache_folder()).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            return True
    return False


def _compile(function: Function, **options: bool) -> Function:
    compiled = _numba.njit(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if function.__closure__ is None:  # the values that a closure holds are not in its source
        compiled._cache = _Cache(function)  # in place of `cache=True`
    return cast(Function, compiled)


class _Cache(caching.NullCache):
    """A file for each signature, named after all that decides its code. Any failure is a miss."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._code = function.__code__

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            stored = self._file(sig, target_context).read_bytes()
        except OSError:
            return None
        checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(payload).digest() != checksum:
            return None  # damaged, or being written
        cast(Any, runtime).rtsys.initialize(target_context)
        return cast(Any, compiler).CompileResult._rebuild(target_context, *pickle.loads(payload))

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:
            return  # it holds addresses of this process
        payload = cast(Any, serialize).dumps(cres._reduce())
        with suppress(OSError):
            file = self._file(sig, cres.target_context)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(hashlib.sha256(payload).digest() + payload)

    def _file(self, sig: Any, target_context: Any) -> Path:
        if (source := fingerprint(Path(self._code.co_filename))) is None:
            raise FileNotFoundError("the source of this kernel is gone")
        settings = [
            (name, os.environ[name])
            for name in sorted(os.environ)
            if name.startswith("NUMBA_") and name not in _CHANGE_NO_CODE
        ]
        machine = target_context.codegen().magic_tuple(), target_context.enable_boundscheck
        key = source, self._code.co_firstlineno, [*map(_spelt_out, sig)], machine, settings
        name = hashlib.sha256(repr((key, _VERSIONS)).encode()).hexdigest()[:32]
        return _cache_folder() / f"{self._code.co_name}-{name}"


def _spelt_out(kind: Any) -> object:
    """A type in full: Numba's name for a named tuple leaves out its fields and its module."""
    if not isinstance(kind, types.BaseTuple):
        return str(kind)
    python_class = getattr(kind, "instance_class", tuple)
    return python_class, getattr(kind, "fields", ()), [*map(_spelt_out, cast(Any, kind))]


def _cache_folder() -> Path:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen, "kernels")
    # With no home, platformdirs raises, or gives a path that would lie in the working folder.
    with suppress(RuntimeError):
        if (folder := platformdirs.user_cache_path("chaguan")).is_absolute():
            return folder / "kernels"
    raise FileNotFoundError("this user has no home")
