from tests.hall.circles.helpers import new_circle, sit


def test_four_members_sit_and_are_dealt_in_and_the_fifth_gets_a_fresh_table(family, visitor):
    fifth = visitor("Eve")
    circle = new_circle(visitor("Owner"), *family, fifth)
    (table,) = {sit(each, circle) for each in family}
    tabs = [each.open(table) for each in family]
    for tab in tabs:
        tab.until(lambda tab=tab: tab.phase == "playing")
    assert tabs[0].room["circle"] == circle["id"]
    assert sit(fifth, circle) != table
    assert sit(family[0], circle) == table


def test_a_stranger_cannot_reach_a_circles_table(visitor):
    owner = visitor()
    tab = visitor().open(sit(owner, new_circle(owner)))
    assert [frame["problem"]["code"] for frame in tab.frames] == ["circle.errors.not_member"]
