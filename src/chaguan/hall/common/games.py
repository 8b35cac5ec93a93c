"""The only place where the hall names the games: the shapes of their views and aids."""

from typing import Annotated

from pydantic import Field

from chaguan.bots.doudizhu.aids import DoudizhuAids
from chaguan.bots.wenling.aids import WenlingAids
from chaguan.doudizhu.view import DoudizhuView
from chaguan.wenling.view import WenlingView

AnyView = Annotated[DoudizhuView | WenlingView, Field(discriminator="game")]
AnyAids = DoudizhuAids | WenlingAids
