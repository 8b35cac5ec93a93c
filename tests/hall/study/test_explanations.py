import pytest
from pydantic_core import to_jsonable_python

from chaguan.bots.review import decisions, explain
from tests.blunders import broken_bomb
from tests.hall.harness import ThreadHall
from tests.hall.visitor import Visitor
from tests.records import play_on

RECORD = play_on(broken_bomb()).record()
ASKED = {"move": 3, "best": "play 22", "action": ["play K", "play 22"]}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with ThreadHall(tmp_path_factory.mktemp("hall")) as hall:
        visitor = Visitor(hall)
        yield lambda query: visitor.http.post("/api/reviews/options", params=query, json=RECORD)
        visitor.close()


def test_options_are_explained_as_the_library_explains_them(ask):
    explained = explain(decisions(RECORD)[2].view, ASKED["action"], ASKED["best"])
    assert ask(ASKED).json() == to_jsonable_python(explained)
    assert explained[0].reasons[0].code == "review.facts.bomb_broken"
    assert [each.outlook.bombs for each in explained] == [(), ("KKKK",)]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"best": "pass"}, "review.errors.no_such_option"),
        ({"action": ["play RR"]}, "review.errors.no_such_option"),
        ({"move": 9999}, "review.errors.no_such_move"),
        ({"move": 0}, "hall.errors.bad_request"),
        ({"action": ["play K"] * 21}, "hall.errors.bad_request"),
    ],
)
def test_a_question_about_what_was_no_choice_is_refused(ask, change, code):
    reply = ask(ASKED | change)
    assert reply.is_client_error
    assert reply.json()["code"] == code
