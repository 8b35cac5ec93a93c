"""Contests for tests: ``contest = Contest(director)``, then ``enter``, ``draw`` and ``start``."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from websockets.sync.client import connect

from tests.hall.circles.helpers import send
from tests.hall.visitor import Tab


class Contest:
    """As its director runs it. A round is its frame."""

    def __init__(self, director, name="周六赛", game="doudizhu", **format):
        self.director = director
        made = director.post("/api/contests", name=name, format={"game": game, **format})
        self.id = made["contest"]["id"]
        self.path = f"/api/contests/{self.id}"
        self.link = self.send("GET", "/link")["key"]

    def send(self, method, path="", by=None, **body):
        return send(by or self.director, method, self.path + path, **body)

    def read(self, by=None):
        return self.send("GET", by=by)

    def enter(self, visitor, **entry):
        """The visitor's number."""
        return visitor.post(f"/api/contest-links/{self.link}", **entry)["you"]["entrant"]

    def entrants(self, field):
        return [each[field] for each in self.read()["contest"]["entrants"]]

    def draw(self):
        number = self.read()["contest"]["rounds_drawn"] + 1
        return self.send("PUT", f"/rounds/{number}")["rounds"][-1]

    def start(self, round=None):
        round = round or self.draw()
        return self.send("POST", f"/rounds/{round['number']}/start", key=round["key"])["rounds"][-1]

    def end(self, round, force=False):
        return self.send("POST", f"/rounds/{round['number']}/end", force=force)["rounds"][-1]

    def correct(self, round, scores, table=1, **more):
        number = round["number"]
        before = self.read()["rounds"][number - 1]["tables"][table - 1]["scores"]
        which = {"round": number, "table": table, "before": before}
        self.send("POST", "/corrections", **which, scores=scores, reason="更正", **more)

    def substitute(self, number, by):
        self.director.put(f"{self.path}/entrants/{number}/substitute", by=by)

    def slips(self, round):
        return self.send("GET", f"/rounds/{round['number']}/slips")

    def hands(self, round):
        return self.send("GET", f"/rounds/{round['number']}/hands")

    def table_of(self, visitor):
        seat = self.read(visitor)["you"]["seat"]
        return seat and seat["online"]

    def totals(self):
        return {line["entrant"]: line["total"] for line in self.read()["standings"]["lines"]}


class ContestPage(Tab):
    """A contest's socket. ``page["standings"]`` is the latest frame of that type, or empty."""

    def __init__(self, visitor, contest):
        url = f"ws{visitor.hall.url[4:]}{contest.path}/socket"
        cookie = {"Cookie": "; ".join(f"{c.name}={c.value}" for c in visitor.http.cookies.jar)}
        socket = connect(
            url, additional_headers=cookie, proxy=None, max_queue=None, close_timeout=0.1
        )
        self.latest, self.rounds = {}, {}
        super().__init__(visitor, None, visitor._sockets.enter_context(socket), contributes=False)
        self.until(lambda: self["you"] or self["closed"])

    def __getitem__(self, kind):
        return self.latest.get(kind, {})

    def read(self):
        if frame := super().read():
            whole = self._whole(frame)
            self.latest[whole["type"]] = whole
            if whole["type"] == "round":
                self.rounds[whole["number"]] = whole
        return frame

    def _whole(self, frame):
        """The frame that a change stands for."""
        if (kind := frame["type"]) in ("entrants", "tables"):
            last = self["contest"] if kind == "entrants" else self.rounds[frame["round"]]
            by_number = {each["number"]: each for each in last[kind] + frame[kind]}
            return last | {kind: [*by_number.values()]}
        if kind == "ranks":
            lines = {line["entrant"]: line for line in self["standings"]["lines"] + frame["lines"]}
            ranked = [lines[entrant] | {"rank": rank} for entrant, rank in frame["ranks"]]
            return {"type": "standings", "lines": ranked}
        return frame


def twice(contest, path, **body):
    """As a page sends it when the first reply is lost."""
    key = {"Idempotency-Key": uuid4().hex}
    for _ in range(2):
        response = contest.director.http.post(path, json=body, headers=key).raise_for_status()
    return response.json()


def play_on(visitor, table, style=0, stop_at=None):
    """Play to the match's end, or to the deal of this number. Each style plays its own way."""
    tab, answered = visitor.open(table), None
    while tab.phase != "finished" and not (tab.hand and tab.hand["number"] == stop_at):
        if tab.decision not in (None, answered):
            answered, actions = tab.decision, sorted(tab.view["legal_actions"], key=len)
            chosen = (
                "win"
                if "win" in actions
                else actions[-1 - (answered + style) % 7 // 6 % len(actions)]
            )
            tab.send("act", decision=answered, action=chosen)
        elif tab.phase == "between" and answered != tab.room["commitment"]:
            answered = tab.room["commitment"]
            tab.send("ready")
        assert tab.read(), f"closed with {tab.close_code}"
    return tab


def play_together(tables, stop_at=None):
    """Each visitor plays at the table given. Returns their tabs."""
    with ThreadPoolExecutor(len(tables)) as pool:
        games = [
            pool.submit(play_on, visitor, table, style, stop_at)
            for style, (visitor, table) in enumerate(tables.items())
        ]
        return [game.result() for game in games]
