"""The optional rules that a table agrees on before it plays."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from numbers import Integral
from typing import Any, ClassVar, Literal, Self, get_args

import numpy as np

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault, quoted

Setting = bool | int | str
Kind = Literal["switch", "number", "choice"]

PRESET = "preset"  # the key that names one, among settings
_KINDS: dict[type, Kind] = {bool: "switch", int: "number", str: "choice"}


@dataclass(frozen=True)
class HouseRules:
    """A game's subclass has one field a rule, typed ``bool`` or ``Literal``, with its default."""

    revision: ClassVar[int] = 1
    """Of the game's rules, for records. Raise it when a mend changes what some hand scores."""
    presets: ClassVar[Mapping[str, Mapping[str, Setting]]]
    """Named sets of rules, each given by how it differs from the defaults."""

    def __post_init__(self) -> None:
        for name, choices in self.choices().items():
            object.__setattr__(self, name, _choose(name, getattr(self, name), choices))

    @classmethod
    @cache
    def choices(cls) -> dict[str, tuple[Setting, ...]]:
        """The settings that each rule allows."""
        return {rule.name: get_args(rule.type) or (False, True) for rule in fields(cls)}

    @classmethod
    def kind(cls, rule: str) -> Kind:
        return _KINDS[type(cls.choices()[rule][0])]

    @classmethod
    def parse(cls, settings: object) -> Self:
        """The rules with these settings by name; the rest are the ``preset``'s, or the defaults."""
        if isinstance(settings, cls):
            return settings
        defaults = cls._defaults()
        return defaults if settings is None else defaults.changed(checks.mapping(settings, "rules"))

    @classmethod
    @cache
    def _defaults(cls) -> Self:
        return cls()

    def changed(self, settings: Mapping[str, object]) -> Self:
        """These rules with some settings replaced. A ``preset`` replaces all that are not given."""
        allowed = (*self.choices(), PRESET)
        for name in settings:
            if name not in allowed:
                raise ChaguanError(
                    Fault.UNKNOWN_RULE, name=quoted(name), choices=", ".join(allowed)
                )
        given: dict[str, Any] = dict(settings)
        if PRESET not in given:
            return replace(self, **given)
        preset = _choose(PRESET, given.pop(PRESET), tuple(self.presets))
        return type(self)(**{**self.presets[str(preset)], **given})

    def settings(self) -> dict[str, Setting]:
        """Every rule's setting by name, as a record holds them."""
        return {name: getattr(self, name) for name in self.choices()}

    @classmethod
    def dtype(cls) -> np.dtype[np.void]:
        """The record in which kernels read the rules, a field for each."""
        return np.dtype([(rule, np.int64) for rule in cls.choices()])

    @classmethod
    def code(cls, rule: str, setting: Setting) -> int:
        """A setting as kernels read it: a word is its place among the rule's choices."""
        return cls.choices()[rule].index(setting) if isinstance(setting, str) else int(setting)

    def codes(self) -> tuple[int, ...]:
        """What to assign to a record of `dtype`."""
        return tuple(self.code(*each) for each in self.settings().items())


def _choose(name: str, value: object, choices: tuple[Setting, ...]) -> Setting:
    """A number may be written as text, as a command line has it; but 1 is not ``true``."""
    if type(value) is type(choices[0]) and value in choices:
        return value
    if not isinstance(choices[0], bool) and isinstance(value, str | Integral):
        for choice in choices:
            if str(value) == str(choice):
                return choice
    listed = ", ".join(str(choice).lower() for choice in choices)
    raise ChaguanError(Fault.RULE_VALUE, name=name, value=quoted(value), choices=listed)
