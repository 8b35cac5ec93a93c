"""What both games' views stand on: a copy of the state, blanked by one kernel and decoded late.

A game's `engine/blanking.py` decides what a seat may know, and its `engine/decoding.py` words that
as the view's fields. Bots read the blanked state itself.
"""

import struct
from collections import namedtuple
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

import numpy as np

from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import kernel

SPECTATOR = -2
"""The seat of ``view(None)`` in kernels, where -1 is the landlord or winner that is yet to be."""

Decoder = Callable[[bytes, Any, int | None, tuple[str, ...], int], dict[str, Any]]
"""`as_dict`, from a view's blanked state, rules, seat and legal actions, and `history_from`."""
Source = tuple[Decoder, bytes, Any, int | None, str]
_IN_SOURCE = {"rules": 2, "seat": 3, "game": 4}  # all that a bot reads, so these decode nothing


class LazyView:
    """The base of each game's frozen dataclass. Only `legal_actions` is set until it is decoded.

    A view that was built field by field, as from JSON, has no blanked state: see `with_state`.
    """

    __slots__ = ("_source",)

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Any]]
        _source: Source

        @property
        def legal_actions(self) -> tuple[str, ...]: ...

    else:

        def __getattr__(self, name: str) -> Any:
            if name in _IN_SOURCE:
                return self._source[_IN_SOURCE[name]]
            if name in self.__dataclass_fields__ and self.has_state:
                self.__init__(**self.as_dict())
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

    def as_dict(self, history_from: int = 0) -> dict[str, Any]:
        """The fields by name. It is quicker than reading each, and converts nothing inside them."""
        if not self.has_state:
            fields = {name: getattr(self, name) for name in self.__dataclass_fields__}
            return fields | {"history": fields["history"][history_from:]}
        decode, blanked, rules, seat, _ = self._source
        return decode(blanked, rules, seat, self.legal_actions, history_from)

    def restricted_to(self, actions: Iterable[str]) -> Self:
        """This view, with a choice among only these of its legal actions."""
        actions = tuple(actions)
        if len(actions) != len(set(actions) & set(self.legal_actions)):
            raise ChaguanError(Fault.IMPOSSIBLE_VIEW)
        if self.has_state:
            return view_maker(type(self))(self._source, actions)
        return replace(self, **self.fields_offering(actions))

    def fields_offering(self, actions: tuple[str, ...]) -> dict[str, Any]:
        """The fields that follow from the legal actions, were only these of them offered."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        if hasattr(self, "_source") and hasattr(other, "_source"):  # equal fields have equal bytes
            return self._source == other._source and self.legal_actions == other.legal_actions
        return self.as_dict() == other.as_dict()

    def __hash__(self) -> int:
        return hash(frozenset(self.as_dict().items()))

    def __reduce__(self) -> tuple[Any, ...]:
        if self.has_state:
            return _unpickle, (type(self), self._source, self.legal_actions)
        return type(self), tuple(self.as_dict().values())


LazyViewT = TypeVar("LazyViewT", bound=LazyView)


def view_maker(kind: type[LazyViewT]) -> Callable[[Source, tuple[str, ...]], LazyViewT]:
    """Makes views of this class, not yet decoded, from a source and the legal actions."""
    # The slots' own setters are the quickest way past `frozen`.
    new, set_source = object.__new__, vars(LazyView)["_source"].__set__
    set_legal_actions = vars(kind)["legal_actions"].__set__

    def make(source: Source, legal_actions: tuple[str, ...]) -> LazyViewT:
        view = new(kind)
        set_source(view, source)
        set_legal_actions(view, legal_actions)
        return view

    return make


def _unpickle(kind: type[LazyViewT], source: Source, legal_actions: tuple[str, ...]) -> LazyViewT:
    return view_maker(kind)(source, legal_actions)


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
        fields: Any = record.fields
        record, within = fields[name]
        offset += within
    return offset, record


def row_of(rows: bytes, seat: int) -> bytes:
    """A seat's part of an array of bytes that has a row for each."""
    width = len(rows) // SEATS
    return rows[seat * width : (seat + 1) * width]
