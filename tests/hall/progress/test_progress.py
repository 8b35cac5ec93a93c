"""What counts for a person's grade and habits, and who is shown them."""

import pytest
from sqlalchemy import select, update

from chaguan.bots.grading import anchors
from chaguan.bots.review import judge_name, review
from chaguan.hall.store.schema import entries, losses, mistakes, review_work, reviews
from tests.blunders import refused_win
from tests.hall.circles.helpers import join, new_circle, set_role
from tests.hall.door.helpers import member_link, use
from tests.hall.progress.helpers import GAME, progress, record_of, settle, settle_reviewed
from tests.hall.scenes import cards, refused, start
from tests.records import play_on

PASSWORD = "correct horse"


@pytest.fixture(scope="module")
def blunder():
    """Seat 0's second move refuses a win at the limit, at a stake of 2."""
    game = play_on(refused_win())
    return record_of() | game.record() | {"scores": [2 * score for score in game.scores]}


def test_a_hand_at_a_table_counts_only_for_the_moves_made_without_a_hint(hall, visitor):
    hall.deal_next(cards(baodao=True))
    [tab] = start([person := visitor()])
    tab.ask("act", decision=tab.decision, action="bid 3", hinted=True)
    tab.act("pass")
    tab.ask("act", decision=tab.decision, action="baodao collect", hinted=True)
    [result] = tab.until(lambda: tab.room["results"]).room["results"]
    assert progress(person, "doudizhu")["hands"] == 1
    [played] = person.get(f"/api/me/matches/{result['id']}/review")["played"]
    assert played["decisions"] == 1


def test_a_mistake_becomes_a_habit_with_its_cost_at_a_stake_of_one(hall, visitor, blunder):
    person = visitor()
    first, second = settle(hall, person.me["id"], [blunder, record_of()])
    verdicts = [review(record, 0) for record in (blunder, record_of())]
    choices = [[move for move in moves if move.expected is not None] for moves in verdicts]
    refusal = verdicts[0][1]

    found = progress(person)
    assert (found["hands"], found["grade"], found["judge"]) == (2, None, judge_name(GAME))
    [habit] = [each for each in found["habits"] if each["habit"] == "refused_win"]
    assert (habit["times"], habit["cost"]) == (1, pytest.approx(refusal.cost / 4, abs=0.01))
    [example] = habit["examples"]
    assert (example["hand_id"], example["number"], example["best"]) == (first, 5, "win")

    match = person.get(f"/api/me/matches/{first}/review")
    assert match == person.get(f"/api/me/matches/{second}/review")
    assert match["costliest"][0] == example
    assert [(hand["id"], hand["decisions"], hand["mistakes"]) for hand in match["played"]] == [
        (id, len(moves), sum(move.mistake for move in moves))
        for id, moves in zip((first, second), choices, strict=True)
    ]
    lost = [move.loss / 2 for moves in choices for move in moves]
    assert match["loss"] == pytest.approx(sum(lost) / len(lost))
    with refused("no_such_hand"):
        visitor().get(f"/api/me/matches/{first}/review")


def test_the_grade_is_of_the_latest_hands_and_the_trend_shows_the_way_there(hall, visitor):
    person, by_level = visitor(), anchors(GAME).losses
    now_and_then = [20 * by_level["normal"], 0]
    settle_reviewed(hall, person.me["id"], [10 * by_level["easy"]] * 100 + now_and_then * 50)
    found = progress(person)
    grade, trend = found["grade"], [point["grade"] for point in found["trend"]]
    assert grade["lowest"] < grade["dan"] == 6 < grade["highest"]
    assert (grade["hands"], grade["decisions"]) == (100, 1000)
    assert (trend[0]["dan"], round(trend[-1]["dan"])) == (3, 6)
    assert sum(point["hands"] for point in trend) == 200
    assert found["change"] == found["habits"][0]["change"] == "falling"


def test_no_figure_mixes_two_judges_and_the_present_one_reviews_the_hands_again(hall, visitor):
    person = visitor()
    settle_reviewed(hall, person.me["id"], [9999] * 2, judge="earlier")
    settle_reviewed(hall, person.me["id"], [0] * 10)
    before = person.get(f"/api/me/progress/{GAME}")
    assert (before["outdated"], before["waiting"], before["hands"]) == (2, 2, 10)
    assert before["grade"]["loss"] == before["trend"][0]["grade"]["loss"] == 0
    assert before["habits"] == []
    after = progress(person)
    assert (after["outdated"], after["hands"]) == (0, 12)
    assert after["grade"]["loss"] < 100


def test_hands_with_no_note_of_who_moved_are_named_and_not_counted(hall, visitor):
    person = visitor()
    [hand] = settle(hall, person.me["id"], [record_of()])
    with hall.engine.begin() as connection:
        connection.execute(update(entries).filter_by(hand_id=hand).values(own_moves=None))
    found = person.get(f"/api/me/progress/{GAME}")
    assert (found["unnoted"], found["waiting"], found["hands"]) == (1, 0, 0)


def test_progress_follows_a_guest_into_an_account_and_goes_when_that_is_deleted(
    hall, visitor, blunder
):
    guest, account = visitor(), visitor()
    credentials = {"username": f"u{account.me['id'][:8]}", "password": PASSWORD}
    account.post("/api/me/register", **credentials)
    [hand] = settle(hall, guest.me["id"], [blunder])
    reviewed = progress(guest)
    guest.post("/api/sign-in", **credentials)
    assert account.get(f"/api/me/progress/{GAME}") == reviewed

    account.post("/api/me/delete", password=PASSWORD)
    ids = guest.me["id"], account.me["id"]
    with hall.engine.connect() as connection:
        for table in losses, mistakes, reviews:
            assert not connection.execute(select(table).filter_by(hand_id=hand)).all()
        assert not connection.scalar(select(review_work).where(review_work.c.user_id.in_(ids)))


class Showing:
    """A member with a grade, who shows it to one of their two circles."""

    def __init__(self, hall, visitor):
        self.owner, self.member = visitor(), visitor()
        self.circle, self.other = (new_circle(self.owner, self.member) for _ in range(2))
        settle_reviewed(hall, self.member.me["id"], range(5))
        assert self.seen() == []
        self.show(True)

    def show(self, shown):
        self.member.put(f"/api/circles/{self.circle['id']}/grades/mine", shown=shown)

    def seen(self, circle=None):
        return self.owner.get(f"/api/circles/{(circle or self.circle)['id']}/grades")


def test_a_grade_is_seen_only_in_the_circle_that_is_shown_it_and_only_meanwhile(hall, visitor):
    showing = Showing(hall, visitor)
    showing.show(True)
    grades = {GAME: progress(showing.member)["grade"]}
    assert showing.seen() == [{"user_id": showing.member.me["id"], "grades": grades}]
    assert showing.seen(showing.other) == []
    showing.show(False)
    assert showing.seen() == []


@pytest.mark.parametrize("how", ["leaves", "is removed", "is replaced"])
def test_the_showing_ends_with_the_membership_and_does_not_come_back(hall, visitor, how):
    showing = Showing(hall, visitor)
    owner, member, circle = showing.owner, showing.member, showing.circle
    if how == "leaves":
        member.post(f"/api/circles/{circle['id']}/leave")
        join(member, circle)
    elif how == "is removed":
        set_role(owner, circle, member, "removed")
        assert showing.seen() == []
        set_role(owner, circle, member, "member")
    else:
        use(visitor(), member_link(owner, circle, member))
    assert showing.seen() == []
