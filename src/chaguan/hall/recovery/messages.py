"""The bodies of the routes that let people back in."""

from typing import Literal, Self

from pydantic import Field

from chaguan.hall.common.addresses import qr_of
from chaguan.hall.common.messages import Inbound, Key, Outbound
from chaguan.hall.recovery.models import MINUTES, LinkKind


class OneUseLink(Outbound):
    path: str = Field(description="/link#TOKEN")
    url: str | None = Field(description="Null if only the host's own machine can reach the hall.")
    qr: str | None = Field(description="The URL as an SVG image, in a data URI.")
    minutes: int = Field(description="Until it expires.")

    @classmethod
    def of(cls, kind: LinkKind, origin: str | None, path: str) -> Self:
        url = origin and origin + path
        return cls(path=path, url=url, qr=url and qr_of(url), minutes=MINUTES[kind])


class LinkToken(Inbound):
    token: str = Field(max_length=128, description="What follows the link's #.")


class LinkPreview(Outbound):
    kind: LinkKind
    name: str | None = Field(description="Of the person whom it is for.")
    circle: str | None = Field(description="The name of the circle that it leads into.")


class Destination(Outbound):
    page: str = Field(description="The path of the page to open next.")


class ComebackRequest(Inbound):
    """Give one of these. For a circle, all its tables are asked."""

    table: Key | None = None
    circle_link: Key | None = Field(None, description="The key in the circle's link.")
    circle: Key | None = Field(None, description="The id of one that the caller has asked to join.")


class ComebackStatus(Outbound):
    state: Literal["waiting", "confirmed", "declined"]
    table: str | None = Field(description="Where the caller now sits, once confirmed.")
