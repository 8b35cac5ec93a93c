from contextlib import ExitStack
from itertools import count

import pytest

from tests.hall.door.helpers import as_host, invited
from tests.hall.harness import ThreadHall
from tests.hall.servers import Postgres, Redis
from tests.hall.visitor import Visitor

_households = count(1)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)]
)
def new_storage(request):
    """Makes the settings for an empty database of each kind."""
    if request.param == "sqlite":
        return dict
    postgres = request.getfixturevalue("postgres")
    return lambda: {"database_url": postgres.new_database()}


@pytest.fixture(scope="session")
def shared_hall(new_storage, tmp_path_factory):
    with ThreadHall(
        tmp_path_factory.mktemp("hall"), trusted_proxy="127.0.0.1", **new_storage()
    ) as hall:
        yield hall


@pytest.fixture
def hall(shared_hall):
    """A running hall, on each database in turn, that other tests have used too."""
    shared_hall.rig.change(timing={}, deals=[], script=[])
    return shared_hall


@pytest.fixture
def visitor_to():
    """Makes visitors to a hall. Those of one test share an address, as a household does."""
    number = next(_households)
    headers = {"X-Forwarded-For": f"198.18.{number // 256}.{number % 256}"}
    with ExitStack() as leaving:

        def arrive(hall, nickname=None, **options):
            visitor = Visitor(hall, nickname, headers=headers, **options)
            leaving.callback(visitor.close)
            return visitor

        yield arrive


@pytest.fixture
def visitor(hall, visitor_to):
    return lambda nickname=None, **options: visitor_to(hall, nickname, **options)


@pytest.fixture
def family(visitor):
    return [visitor(name) for name in ("阿姨", "Ben", "Chen", "Dee")]


@pytest.fixture(scope="session")
def shut_hall(new_storage, tmp_path_factory):
    """As `hall`, but only for the invited."""
    settings = {"public_url": "https://tea.example", "trusted_proxy": "127.0.0.1"}
    with ThreadHall(tmp_path_factory.mktemp("shut"), **settings, **new_storage()) as hall:
        yield hall


@pytest.fixture
def stranger(shut_hall, visitor_to):
    return lambda nickname=None, **options: visitor_to(shut_hall, nickname, **options)


@pytest.fixture
def host(stranger):
    return as_host(stranger("馆主"))


@pytest.fixture
def insider(stranger, host):
    return lambda nickname=None: invited(stranger(nickname), host)
