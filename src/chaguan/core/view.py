"""What both games' views stand on: a copy of the state, blanked by one kernel and decoded late.

A game's `engine/blanking.py` decides what a seat may know, and its `engine/decoding.py` words that
as the view's fields. Bots read the blanked state itself.
"""

import struct
from collections import namedtuple
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

import numpy as np

from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import kernel

SPECTATOR = -2
"""The seat of ``view(None)`` in kernels, where -1 is the landlord or winner that is yet to be."""

Decoder = Callable[[Any, bytes, Any, int | None], None]
"""Sets a view's fields from its blanked state, its rules and its seat."""


class LazyView:
    """The base of each game's frozen dataclass. Only `legal_actions` is set until another is read.

    A view that was built field by field, as from JSON, has no blanked state: see `with_state`.
    """

    __slots__ = ("_source",)

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Any]]
        _source: tuple[Decoder, bytes, Any, int | None]
    else:

        def __getattr__(self, name: str) -> Any:
            if name in self.__dataclass_fields__:
                decode, blanked, rules, seat = self._source
                decode(self, blanked, rules, seat)
            return object.__getattribute__(self, name)

    @property
    def has_state(self) -> bool:
        return hasattr(self, "_source")

    @property
    def blanked(self) -> bytes:
        """The engine's state without its secrets, for this package's kernels."""
        if not self.has_state:
            raise ChaguanError(Fault.IMPOSSIBLE_VIEW)
        return self._source[1]

    def restricted_to(self, actions: tuple[str, ...]) -> Self:
        """This view, with a choice among only these of its legal actions."""
        legal = object.__getattribute__(self, "legal_actions")
        if not self.has_state or len(actions) != len(set(actions).intersection(legal)):
            raise ChaguanError(Fault.IMPOSSIBLE_VIEW)
        return lazy_view(type(self), self._source, actions)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.has_state:
            legal = object.__getattribute__(self, "legal_actions")
            return lazy_view, (type(self), self._source, legal)
        return type(self), tuple(getattr(self, name) for name in self.__dataclass_fields__)


LazyViewT = TypeVar("LazyViewT", bound=LazyView)

_new, _set = object.__new__, object.__setattr__
_set_source = vars(LazyView)["_source"].__set__


def lazy_view(
    kind: type[LazyViewT],
    source: tuple[Decoder, bytes, Any, int | None],
    legal_actions: tuple[str, ...],
) -> LazyViewT:
    """A view of a decoder's other arguments, which is not decoded yet."""
    view = _new(kind)
    _set_source(view, source)
    _set(view, "legal_actions", legal_actions)
    return view


def mask_of(record: np.dtype[Any], paths: Iterable[str]) -> Memory:
    """The bytes of these fields, for `copy_masked`. A field that nobody names stays secret."""
    mask = np.zeros(record.itemsize, np.uint8)
    for path in paths:
        offset, kind = locate(record, path)
        mask[offset : offset + kind.itemsize] = 0xFF
    return mask


@kernel
def copy_masked(source: Memory, mask: Memory, target: Memory) -> None:
    for at in range(len(mask)):
        target[at] = source[at] & mask[at]


def reader(record: np.dtype[Any], paths: Iterable[str]) -> Callable[[bytes], Any]:
    """Reads these fields at once, far faster than NumPy does: numbers, and arrays as bytes.

    The result's attributes have the last names of the paths.
    """
    names, layout, end = [], "=", 0
    for path in sorted(paths, key=lambda path: locate(record, path)[0]):
        offset, kind = locate(record, path)
        code = f"{kind.itemsize}s" if kind.kind == "V" else _INTEGERS[kind.itemsize]
        names.append(path.rpartition(".")[2])
        layout, end = f"{layout}{offset - end}x{code}", offset + kind.itemsize
    fields: Any = namedtuple("fields", names)  # type: ignore[misc]
    unpack = struct.Struct(f"{layout}{record.itemsize - end}x").unpack
    return lambda data: tuple.__new__(fields, unpack(data))


_INTEGERS = {1: "b", 2: "h", 4: "i", 8: "q"}


def locate(record: np.dtype[Any], path: str) -> tuple[int, np.dtype[Any]]:
    """The offset and type of a field such as ``table.dealer``."""
    offset = 0
    for name in path.split("."):
        record, within, *_ = (record.fields or {})[name]
        offset += within
    return offset, record


def row_of(rows: bytes, seat: int) -> bytes:
    """A seat's part of an array of bytes that has a row for each."""
    width = len(rows) // SEATS
    return rows[seat * width : (seat + 1) * width]
