"""Checks on the shape of outside data. Each returns what it checked, or says what is wrong."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral
from typing import Any

from chaguan.core.errors import ChaguanError, Fault, quoted

MAX_DOCUMENT_BYTES = 256 * 1024
_EXCERPT = 12  # characters on each side of a syntax error


def document(data: bytes) -> Any:
    """The JSON in a file, in whichever Unicode encoding it was saved."""
    if len(data) > MAX_DOCUMENT_BYTES:
        raise ChaguanError(Fault.TOO_LARGE, limit=MAX_DOCUMENT_BYTES)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from None
    except RecursionError:
        raise ChaguanError(Fault.TOO_DEEP) from None
    except UnicodeDecodeError:
        raise ChaguanError(Fault.NOT_UNICODE) from None
    except ChaguanError:
        raise
    except ValueError as error:
        raise ChaguanError(Fault.NOT_JSON, detail=str(error)) from None


def _syntax_fault(error: json.JSONDecodeError) -> ChaguanError:
    """The parser says what it expected; the text shows the comment or the Chinese comma."""
    if not error.doc.strip():
        return ChaguanError(Fault.EMPTY)
    before, after = (
        " ".join(part.split()) for part in (error.doc[: error.pos], error.doc[error.pos :])
    )
    near = before[-_EXCERPT:] + after[:_EXCERPT]
    detail = f"{error.msg}: line {error.lineno} column {error.colno}, near {near!r}"
    return ChaguanError(Fault.NOT_JSON, detail=detail)


def _number(written: str) -> int | float:
    """JSON has one kind of number, and some tools save 2 as 2.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ChaguanError(Fault.REPEATED_FIELD, name=quoted(name))
    return found


def mapping(value: object, what: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ChaguanError(Fault.NOT_AN_OBJECT, what=what, value=quoted(value))
    return value


def fields(
    value: object, what: str, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    """An object with all the required names, and none but those and the optional ones."""
    found = mapping(value, what)
    for name in found:
        if name not in required and name not in optional:
            choices = ", ".join([*required, *optional])
            raise ChaguanError(Fault.UNKNOWN_FIELD, what=what, name=quoted(name), choices=choices)
    for name in required:
        if name not in found:
            raise ChaguanError(Fault.MISSING_FIELD, what=what, name=quoted(name))
    return found


def entries(value: object, what: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise ChaguanError(Fault.NOT_A_LIST, what=what, value=quoted(value))
    if length is not None and len(value) != length:
        raise ChaguanError(Fault.LIST_LENGTH, what=what, length=length, value=len(value))
    return value


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise ChaguanError(Fault.NOT_TEXT, what=what, value=quoted(value))
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise ChaguanError(Fault.NOT_TRUE_OR_FALSE, what=what, value=quoted(value))
    return value


def whole_number(value: object, what: str, least: int, most: int) -> int:
    is_whole = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    if is_whole and least <= (number := int(value)) <= most:  # type: ignore[call-overload]
        return int(number)
    raise ChaguanError(Fault.OUT_OF_RANGE, what=what, least=least, most=most, value=quoted(value))
