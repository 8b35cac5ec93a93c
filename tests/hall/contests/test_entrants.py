"""Entering a contest, and what happens to an entry afterwards."""

from uuid import uuid4

from tests.hall.circles.helpers import new_circle
from tests.hall.contests.helpers import Contest, ContestPage, twice
from tests.hall.scenes import refused


def test_the_entry_link_opens_a_shut_door_and_the_contests_page_does_not(host, stranger):
    contest, guest = Contest(host), stranger("阿姨")
    assert contest.read(guest)["you"] == ContestPage(guest, contest)["you"]
    with refused("not_invited"):
        guest.get("/api/me/contests")
    assert contest.enter(guest) == contest.enter(guest) == 1
    assert [each["id"] for each in guest.get("/api/me/contests")] == [contest.id]
    assert contest.send("GET", "/link")["url"] == f"https://tea.example/enter/{contest.link}"

    contest.send("PATCH", entry_open=False)
    with refused("entry_closed"):
        contest.enter(late := stranger())
    assert late.get("/api/me")["access"] == "outside"
    contest.send("POST", "/link", replaces=contest.link)
    with refused("no_such_link"):
        contest.enter(late)


def test_a_pasted_list_is_looked_over_and_entered_once(visitor):
    contest = Contest(visitor())
    listed = contest.send("POST", "/list", text=f"1.王芳\n2.李四\n3.王芳\n4.{'长' * 5000}")
    assert [(each["valid"], each["repeated"]) for each in listed] == [
        *[(True, False)] * 2,
        (True, True),
        (False, False),
    ]
    with refused("bad_name"):
        contest.send("POST", "/entrants", names=[each["name"] for each in listed])
    twice(contest, f"{contest.path}/entrants", names=[each["name"] for each in listed[:3]])
    assert contest.entrants("label") == ["王芳 #1", "李四", "王芳 #3"]
    with refused("full"):
        contest.send("POST", "/entrants", names=["多"] * 254)
    for _ in range(2):
        contest.send("DELETE", "/entrants/3")
    assert contest.entrants("label") == ["王芳", "李四"]


def test_a_listed_name_is_claimed_by_one_person(visitor):
    contest = Contest(visitor())
    contest.send("POST", "/entrants", names=["Wang Fang", "李四"])
    fang, namesake = visitor("wang fang"), visitor("Wang Fang")
    with refused("name_listed"):
        contest.enter(fang)
    assert contest.enter(namesake, namesake=True) == 3
    contest.send("PATCH", entry_open=False)
    assert contest.enter(fang, claim=1) == contest.enter(fang, claim=1) == 1
    with refused("claimed"):
        contest.enter(visitor(), claim=1)
    with refused("already_entered"):
        contest.enter(fang, claim=2)
    assert fang.get(f"/api/contest-links/{contest.link}")["claimable"] == [2]
    assert contest.entrants("status") == ["ready", "unclaimed", "ready"]


def test_a_circles_members_are_entered_and_check_themselves_in(family, visitor):
    circle, contest = new_circle(*family), Contest(family[0], check_in=True)
    with refused("not_member"):
        Contest(visitor()).send("POST", "/entrants", circle=circle["id"])
    contest.send("POST", "/entrants", circle=circle["id"], members=[family[3].me["id"]])
    contest.send("POST", "/entrants", circle=circle["id"])
    assert contest.entrants("name") == ["Dee", "阿姨", "Ben", "Chen"]
    contest.send("PATCH", "/entrants/3", by=family[1], checked_in=True)
    for path, change in ("/entrants/4", {"checked_in": True}), ("/entrants/3", {"name": "B"}):
        with refused("not_director"):
            contest.send("PATCH", path, by=family[1], **change)
    with refused("too_few"):
        contest.draw()
    for number in 1, 2, 4:
        contest.send("PATCH", f"/entrants/{number}", checked_in=True)
    assert sorted(contest.draw()["tables"][0]["seats"]) == [1, 2, 3, 4]


def test_signing_in_renaming_and_deleting_change_no_finished_result(family, visitor):
    contest = Contest(family[0], venue="pads", rounds=1)
    contest.send("POST", "/entrants", names=["名单"])
    contest.enter(family[3], claim=1)
    for person in family[:3]:
        contest.enter(person)
    round = contest.start()
    contest.correct(round, [30, 10, -15, -25])
    contest.end(round)
    before = contest.read()

    credentials = {"username": uuid4().hex, "password": "correct horse"}
    family[1].post("/api/me/register", **credentials)
    family[0].post("/api/sign-in", **credentials)  # the director, who has entered too
    family[1].http.patch("/api/me", json={"nickname": "Benjamin"})
    family[2].post("/api/me/delete")
    family[3].post("/api/me/delete")
    after = contest.read(family[1])
    assert (after["rounds"], after["standings"]) == (before["rounds"], before["standings"])
    assert (after["you"]["director"], after["you"]["entrant"]) == (True, 3)
    assert contest.entrants("name") == ["名单", "阿姨", "Ben", ""]
    assert contest.entrants("status") == ["ready"] * 4
    pad = visitor().get(f"/api/pads/{round['tables'][0]['pad']}")
    assert set(pad["terms"]["names"]) == {"名单", "阿姨", "Ben", "#4"}
    with refused("finished"):
        contest.enter(visitor(), claim=2)


def test_the_entry_link_ends_with_the_directors_account(visitor):
    contest = Contest(director := visitor())
    director.post("/api/me/delete")
    with refused("no_such_link"):
        contest.enter(visitor())
