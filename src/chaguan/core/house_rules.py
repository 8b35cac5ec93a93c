"""The optional rules that a table agrees on before it plays."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Self, get_args

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault, quoted

Setting = bool | str


@dataclass(frozen=True)
class HouseRules:
    """A game's subclass has one field a rule, typed ``bool`` or ``Literal``, with its default."""

    @classmethod
    @cache
    def choices(cls) -> dict[str, tuple[Setting, ...]]:
        """The settings that each rule allows."""
        return {rule.name: get_args(rule.type) or (False, True) for rule in fields(cls)}

    @classmethod
    def parse(cls, settings: object) -> Self:
        """The rules with these settings by name; those left out keep their defaults."""
        if isinstance(settings, cls):
            return settings
        given = {} if settings is None else checks.mapping(settings, "rules")
        choices = cls.choices()
        for name, value in given.items():
            if name not in choices:
                raise ChaguanError(
                    Fault.UNKNOWN_RULE, name=quoted(name), choices=", ".join(choices)
                )
            if not isinstance(value, Setting) or value not in choices[name]:
                allowed = ", ".join(str(choice).lower() for choice in choices[name])
                raise ChaguanError(
                    Fault.RULE_VALUE, name=name, value=quoted(value), choices=allowed
                )
        return cls(**given)

    def settings(self) -> dict[str, Setting]:
        """Every rule's setting by name, as a record holds them."""
        return {name: getattr(self, name) for name in self.choices()}
