"""Getting into a hall whose door is shut, as people do."""

import pytest

from chaguan.hall.admin.host_link import new_host_link
from chaguan.hall.common.settings import Settings
from tests.hall.circles.helpers import send
from tests.hall.visitor import Refusal


def host_link(hall):
    """As the command makes it, knowing only where the hall is kept."""
    return new_host_link(Settings(data=hall.data, database_url=hall.settings.get("database_url")))


def member_link(owner, circle, member):
    return owner.post(f"/api/circles/{circle['id']}/members/{member.me['id']}/link")


def token_of(link):
    return (link if isinstance(link, str) else link["path"]).partition("#")[2]


def use(visitor, link):
    page = visitor.post("/api/links/use", token=token_of(link))["page"]
    visitor.me = visitor.get("/api/me")
    return page


def as_host(visitor):
    use(visitor, host_link(visitor.hall))
    return visitor


def invited(visitor, host):
    """By the link of a room, which is then closed."""
    room = host.post("/api/tables", game="wenling")["id"]
    visitor.post("/api/door", table=room)
    host.post(f"/api/tables/{room}/leave")
    return visitor


def set_access(host, visitor, access):
    send(host, "PUT", f"/api/host/people/{visitor.me['id']}", access=access)


def refusal(action, /, *args, **kwargs):
    """The last word of the code with which this is refused."""
    with pytest.raises(Refusal) as refused:
        action(*args, **kwargs)
    return refused.value.code.rpartition(".")[2]


def why_closed(tab):
    assert tab.until_closed() == 4000
    return tab.frames[-1]["problem"]["code"].rpartition(".")[2]
