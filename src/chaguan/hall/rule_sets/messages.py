"""Saved sets of house rules, as they are sent."""

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Key, Outbound, Rules, Typed, Word


class NewRuleSet(Inbound):
    game: Word
    name: Typed
    rules: Rules
    replaces: Key | None = Field(None, description="The id of your set of this name, if any.")


class RuleSet(Outbound):
    id: str
    game: str
    name: str
    rules: Rules
