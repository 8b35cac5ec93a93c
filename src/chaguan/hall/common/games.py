"""The view, the aids and the outlook of any game, as the types of fields in messages."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from chaguan.core.game import View
from chaguan.core.registry import NAMES, game_spec

if TYPE_CHECKING:
    AnyView = View
    AnyAids = Any
    AnyOutlook = Any
else:
    _SPECS = [game_spec(name) for name in NAMES]
    AnyView = Annotated[reduce(or_, (spec.view for spec in _SPECS)), Field(discriminator="game")]
    AnyAids = reduce(or_, (spec.aids for spec in _SPECS))
    AnyOutlook = reduce(or_, (spec.review.outlook_type for spec in _SPECS))
