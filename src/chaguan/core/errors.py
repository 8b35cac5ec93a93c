"""Errors are codes with arguments, so that a page can word them in its reader's language."""

import reprlib
from collections.abc import Iterator
from enum import Enum
from typing import Any, ClassVar

Argument = str | int


class Reason(Enum):
    """One area's grounds for refusing something; each value is the English wording.

    A subclass names its area: ``class Refusal(Reason, area="doudizhu")``.
    """

    _area: ClassVar[str]

    def __init_subclass__(cls, area: str, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls._area = area

    @property
    def code(self) -> str:
        """The key of this reason in the client's message catalogues."""
        return f"{self._area}.errors.{self.name.lower()}"

    @classmethod
    def known(cls) -> Iterator["Reason"]:
        """The reasons of every area imported so far."""
        for area in cls.__subclasses__():
            yield from area


class ChaguanError(ValueError):
    """Input that was refused, with the reason and the arguments that its wording takes."""

    def __init__(self, reason: Reason, /, **arguments: Argument) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments = arguments

    def __str__(self) -> str:
        wording: str = self.reason.value
        return wording.format(**self.arguments)


class IllegalAction(ChaguanError):
    """An action that the rules do not allow now. The game is unchanged."""


def quoted(value: object) -> str:
    """What the user gave, short enough and plain enough for a one-line message."""
    return reprlib.repr(value)


class Fault(Reason, area="game"):
    """What can be wrong whichever game is played."""

    UNKNOWN_GAME = "there is no game {name}; choose from {choices}"
    UNKNOWN_LEVEL = "there is no bot level {name}; choose from {choices}"
    UNKNOWN_RULE = "there is no house rule {name}; choose from {choices}"
    RULE_VALUE = "house rule {name} cannot be {value}; choose from {choices}"
    NOT_AN_OBJECT = "{what} must be an object of names and values, not {value}"
    MISSING_FIELD = "{what} has no {name}"
    UNKNOWN_FIELD = "{what} has an unknown field {name}; the fields are {choices}"
    NOT_A_LIST = "{what} must be a list, not {value}"
    LIST_LENGTH = "{what} must have {length} entries, not {value}"
    NOT_TEXT = "{what} must be text, not {value}"
    NOT_TRUE_OR_FALSE = "{what} must be true or false, not {value}"
    OUT_OF_RANGE = "{what} must be a whole number from {least} to {most}, not {value}"
    EMPTY = "the input is empty"
    NOT_JSON = "this is not JSON: {detail}"
    NOT_UNICODE = "this file is in an old encoding; save it as UTF-8"
    REPEATED_FIELD = "the field {name} is given twice"
    TOO_LARGE = "the input is larger than {limit} bytes"
    TOO_DEEP = "the input is nested too deeply"
    SEED_AND_DEAL = "give a seed or a deal, not both"
    NEWER_RECORD = "this record has format {version}, and needs a newer Chaguan"
    NEWER_RULES = "this record has rules of revision {revision}, and needs a newer Chaguan"
    RECORD_ACTION = "action {number} of the record is illegal: {cause}"
    NO_SUCH_SEAT = "seats are 0 to 3, not {value}"
    UNKNOWN_ACTION = "{value} is not an action of this game"
    NOT_YOUR_TURN = "seat {seat} has no decision to make now"
    HAND_OVER = "the hand is over"
    HAND_NOT_OVER = "the hand is not over"
    ALREADY_SETTLED = "this hand has been settled already"
    MATCH_OVER = "the match is over"
    IMPOSSIBLE_VIEW = "no hand could give this view: its pieces and actions do not add up"
    WRONG_GAME = "this is for {expected}, not {name}"
