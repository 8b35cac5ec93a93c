import pytest

from tests.web.wenling.sitting import Friends


@pytest.fixture
def friends(hall, visit):
    party = Friends(hall, visit)
    yield party
    party.leave()
