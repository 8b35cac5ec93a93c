"""The link that makes its opener the host. Only someone who can open the database can make one."""

from sqlalchemy import Connection, select

from chaguan.hall.common.addresses import own_origin, shared_origin
from chaguan.hall.common.settings import Settings
from chaguan.hall.recovery import links
from chaguan.hall.recovery.models import Grant
from chaguan.hall.store.locks import admin_transaction
from chaguan.hall.store.schema import properties
from chaguan.hall.store.upserts import upsert_into

_URL = "url"


def new_host_link(settings: Settings) -> str:
    with admin_transaction(settings) as connection:
        noted = connection.scalar(select(properties.c.value).where(properties.c.name == _URL))
        url = settings.public_base or noted or url_of(settings, settings.port)
        return url + links.make(connection, Grant("host"))


def url_of(settings: Settings, port: int) -> str:
    return shared_origin(settings, port) or settings.public_base or own_origin(settings, port)


def note_url(connection: Connection, url: str) -> None:
    """The command is not given the flags that the hall was started with."""
    row = upsert_into(properties, connection.dialect.name).values(name=_URL, value=url)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"value": url}))
