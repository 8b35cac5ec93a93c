"""A match that has lost a player."""

from tests.hall.circles.helpers import new_circle, set_role, sit


class Match:
    """A circle's table in its first hand, at which seat 3 has dropped out."""

    def __init__(self, people, **settings):
        self.people, self.owner, self.lost = people, people[0], people[3]
        self.circle = new_circle(*people, game="doudizhu", options={"hands": 2}, **settings)
        for person in people[1:]:
            set_role(self.owner, self.circle, person, "member")
        [self.table] = {sit(person, self.circle) for person in people}
        *self.tabs, last = [person.open(self.table) for person in people]
        self.cards = last.until(lambda: last.hand).view["hand"]
        last.close()
        for tab in self.tabs:
            tab.until(lambda tab=tab: tab.room["missing"] == [3])

    def answer(self, *seats):
        for tab, seat in zip(self.tabs, seats, strict=False):
            tab.ask("vouch", key=tab.catch_up().you["comeback"]["key"], seat=seat)

    def status(self, visitor):
        return visitor.get("/api/comebacks", table=self.table)["state"]

    def finish_the_hand(self, *tabs):
        for tab in *self.tabs, *tabs:
            tab.ask("autopilot", on=True)
        self.tabs[0].until(lambda: self.tabs[0].room["results"])
