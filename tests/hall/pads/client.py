"""A score pad, used over HTTP."""

NAMES = ["阿婆", "二舅", "小敏", "Wei"]
VOID = {"result": "void"}


def won(winner, dealer, total=100):
    seats = [{"total": total * (seat == winner)} for seat in range(4)]
    win = {"seat": winner, "how": "self-draw"}
    return {"indicator": "1m", "dealer": dealer, "win": win, "seats": seats}


class Pad:
    def __init__(self, http, game="wenling", **terms):
        self.http = http
        self.first = http.post("/api/pads", json={"game": game, "names": NAMES} | terms).json()
        self.path = f"/api/pads/{self.first.get('key')}"

    def read(self):
        return self.http.get(self.path).json()

    def save(self, number, facts, revision=0):
        change = {"facts": facts, "revision": revision}
        return self.http.put(f"{self.path}/hands/{number}", json=change).json()

    def undo(self, number, revision=1):
        return self.http.delete(f"{self.path}/hands/{number}?revision={revision}").json()

    def change(self, revision=1, **terms):
        change = {"terms": self.first["terms"] | terms, "revision": revision}
        return self.http.put(f"{self.path}/terms", json=change).json()

    def enter(self, id, facts, known=1, **entry):
        entry |= {"facts": facts, "known": known}
        return self.http.put(f"{self.path}/entries/{id}", json=entry).json()

    def edit(self, old=(), all_hands=(), **new):
        edit = {"old": dict(old), "new": new, "all_hands": all_hands}
        return self.http.patch(f"{self.path}/terms", json=edit).json()


def landlord_won(landlord, bid=1):
    return {"result": "landlord", "landlord": landlord, "bid": bid}
