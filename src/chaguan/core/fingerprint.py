"""Which source files a module of this package depends on, and a hash of them."""

import ast
import hashlib
import re
import sys
import time
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

_PACKAGE = Path(sys.modules["chaguan"].__path__[0])
_STARTED = time.time()
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def fingerprint(file: Path) -> bytes | None:
    """A hash of this file and of all that it imports from the package, wherever that lies.

    ``None`` if one of them has changed since this process began, which may then hold either text.
    """
    try:
        files, digest = _with_imports(file)
        changed = any(_STARTED < each.stat().st_mtime <= time.time() for each in files)
    except (OSError, SyntaxError):
        return None
    return None if changed else digest


@cache
def _with_imports(file: Path) -> tuple[set[Path], bytes]:
    files, pending = {file}, [file]
    while pending:
        new = _imported_by(pending.pop()) - files
        files |= new
        pending += new
    named = [(each.as_posix().removeprefix(_PACKAGE.as_posix()), _source(each)) for each in files]
    return files, hashlib.sha256(repr(sorted(named)).encode()).digest()


@cache
def _source(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache
def _imported_by(file: Path) -> set[Path]:
    found: set[Path] = set()
    for statement in _statements(ast.parse(_source(file)).body):
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                bound = alias.name if alias.asname else alias.name.partition(".")[0]
                found.update(_files_of(_PACKAGE.parent.joinpath(*bound.split("."))))
        elif isinstance(statement, ast.ImportFrom):
            root = file.parents[statement.level - 1] if statement.level else _PACKAGE.parent
            origin = root.joinpath(*(statement.module or "").split("."))
            for alias in statement.names:
                found.update(_files_behind(origin, alias.name))
    return found


def _statements(block: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Like `ast.walk`, but much quicker, as it enters no expression."""
    for statement in block:
        yield statement
        for name in _BLOCKS:
            yield from _statements(getattr(statement, name, ()))


@cache
def _files_of(module: Path) -> list[Path]:
    """A package stands for all its files, as each can be reached as an attribute."""
    if not module.is_relative_to(_PACKAGE):
        return []
    file = module.with_suffix(".py")
    return [file] if file.is_file() else list(module.rglob("*.py"))


def _files_behind(origin: Path, name: str) -> list[Path]:
    """For ``from origin import name``, where the name may be a submodule."""
    init = origin / "__init__.py"
    if name == "*" or init not in _files_of(origin):
        return _files_of(origin)
    submodule = _files_of(origin / name)
    if submodule and not re.search(rf"\b{name}\b", _source(init)):
        return submodule
    return [init, *submodule]
