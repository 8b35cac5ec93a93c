"""Every route, socket and command of the hall, and whom it is for.

A new one fails `test_walk.py` until it is listed here. A body is needed only where some outsider
gets as far as having it read.
"""

from tests.hall.pads.client import NAMES, VOID

EVERYONE = {"cookieless", "banned", "stranger", "neighbour", "removed", "spectator"}
"""A neighbour is of another circle. The removed was of this one, and the spectator still is."""
UNBANNED = EVERYONE - {"banned"}
INSIDERS = {"neighbour", "removed", "spectator"}
MEMBERS = {"spectator"}
NOBODY = set()  # of these: it is for the host, a manager or a player

SHARED = {"GET /api/hands/{id}", "GET /api/hands/{id}/replay"}
"""These name a hand's players to whoever has been given its id."""

_PASSWORD = {"username": "nobody", "password": "correct horse"}
_TERMS = {"game": "wenling", "names": NAMES}
_WENLING = {"game": "wenling"}

ROUTES = {
    "GET /healthz": EVERYONE,
    "GET /api/connection": EVERYONE,
    "SOCKET /api/connection/socket": EVERYONE,
    "GET /api/games": EVERYONE,
    "GET /api/origin": EVERYONE,
    "POST /api/wenling/score": EVERYONE,
    "POST /api/wenling/analysis": EVERYONE,
    "POST /api/wenling/tiles": EVERYONE,
    "POST /api/wenling/hand": EVERYONE,
    "POST /api/wenling/indicators": EVERYONE,
    "POST /api/wenling/items": EVERYONE,
    "POST /api/doudizhu/factors": EVERYONE,
    "POST /api/doudizhu/endings": EVERYONE,
    "POST /api/doudizhu/score": EVERYONE,
    # What is shared by a link. The walk has a pad's follow key, which must change nothing.
    "GET /api/hands/{id}": EVERYONE,
    "GET /api/hands/{id}/replay": EVERYONE,
    "GET /api/hands/{id}/review": EVERYONE,
    "GET /api/pads/{key}": EVERYONE,
    "GET /api/pads/{key}/link": EVERYONE,
    "GET /api/pads/{key}/csv": EVERYONE,
    "DELETE /api/pads/{key}": NOBODY,
    "PATCH /api/pads/{key}/terms": (NOBODY, {"old": {"stake": 1}, "new": {"stake": 2}}),
    "PUT /api/pads/{key}/terms": (NOBODY, {"terms": _TERMS, "revision": 1}),
    "PUT /api/pads/{key}/entries/{id}": (NOBODY, {"facts": VOID, "known": 1}),
    "PUT /api/pads/{key}/hands/{number}": (NOBODY, {"facts": VOID, "revision": 0}),
    "DELETE /api/pads/{key}/hands/{number}": (NOBODY, {"revision": 1}),
    # Ways in. The walk has a replaced circle link and a used one-use link.
    "POST /api/links/preview": (NOBODY, {"token": "{token}"}),
    "POST /api/links/use": (NOBODY, {"token": "{token}"}),
    "POST /api/door": (NOBODY, {"table": "{table}"}),
    "POST /api/tables/find": (NOBODY, {"code": "000000"}),
    "GET /api/circle-links/{key}": NOBODY,
    "POST /api/circle-links/{key}": NOBODY,
    "POST /api/comebacks": (NOBODY, {"table": "{table}"}),
    "GET /api/comebacks": (UNBANNED - {"removed"}, {"table": "{table}"}),
    "GET /api/me/circles": UNBANNED,
    # The hall, and one's own things. The walk has the ids of somebody else's.
    "GET /api/lobby": NOBODY,
    "SOCKET /api/lobby/socket": NOBODY,
    "GET /api/leaderboard/{game}": NOBODY,
    "POST /api/tables": (INSIDERS, _WENLING),
    "POST /api/tables/solo": (INSIDERS, _WENLING),
    "POST /api/tables/quick": (NOBODY, _WENLING),
    "POST /api/tables/practice": INSIDERS,
    "POST /api/replays": INSIDERS,
    "POST /api/reviews": INSIDERS,
    "POST /api/pads": (INSIDERS, _TERMS),
    "POST /api/circles": (INSIDERS, {"name": "别家", "games": [_WENLING]}),
    "GET /api/photos/{key}": INSIDERS,
    "SOCKET /api/me/socket": INSIDERS,
    "PATCH /api/me": (UNBANNED, {"nickname": "Eve"}),
    "PUT /api/me/portrait": INSIDERS,
    "PUT /api/me/photo": INSIDERS,
    "GET /api/me/tables": INSIDERS,
    "GET /api/me/hands": INSIDERS,
    "GET /api/me/matches": INSIDERS,
    "GET /api/me/statistics": INSIDERS,
    "GET /api/me/rule-sets": INSIDERS,
    "POST /api/me/rule-sets": (
        INSIDERS,
        {**_WENLING, "name": "a", "rules": {}, "replaces": "{rule_set}"},
    ),
    "DELETE /api/me/rule-sets/{id}": INSIDERS,
    "GET /api/me/phrases": INSIDERS,
    "POST /api/me/phrases": (INSIDERS, {"text": "hello"}),
    "DELETE /api/me/phrases/{id}": INSIDERS,
    "GET /api/me/voice": INSIDERS,
    "PUT /api/me/voice/{cue}": (INSIDERS, {"audio": "AAAA"}),
    "DELETE /api/me/voice/{cue}": INSIDERS,
    "GET /api/voices/{key}": INSIDERS,
    "GET /api/voices/{key}/{cue}": INSIDERS,
    "POST /api/me/device-link": INSIDERS,
    "POST /api/me/sign-out-others": INSIDERS,
    "POST /api/me/register": INSIDERS,
    "POST /api/me/password": INSIDERS,
    # The circle's table.
    "SOCKET /api/tables/{id}/socket": MEMBERS,
    "GET /api/tables/{id}/results": MEMBERS,
    "GET /api/tables/{id}/invitation": NOBODY,
    "POST /api/tables/{id}/leave": INSIDERS,
    "POST /api/tables/{id}/clips": (NOBODY, {"audio": "AAAA" * 1000}),
    "GET /api/tables/{id}/clips/{clip}": NOBODY,
    # The circle.
    "GET /api/circles/{circle_id}": MEMBERS,
    "SOCKET /api/circles/{circle_id}/socket": MEMBERS,
    "GET /api/circles/{circle_id}/link": MEMBERS,
    "GET /api/circles/{circle_id}/results": MEMBERS,
    "GET /api/circles/{circle_id}/results/matches": MEMBERS,
    "GET /api/circles/{circle_id}/results/csv": MEMBERS,
    "POST /api/circles/{circle_id}/seat": MEMBERS,
    "POST /api/circles/{circle_id}/call": (NOBODY, {"table": "{table}"}),
    "GET /api/circles/{circle_id}/pads/{key}": NOBODY,
    "PUT /api/circles/{circle_id}/pads/{key}": (NOBODY, {"users": [None] * 4}),
    "DELETE /api/circles/{circle_id}/pads/{key}": NOBODY,
    "PATCH /api/circles/{circle_id}": NOBODY,
    "POST /api/circles/{circle_id}/link": NOBODY,
    "PUT /api/circles/{circle_id}/members/{user_id}": NOBODY,
    "POST /api/circles/{circle_id}/members/{user_id}/link": NOBODY,
    # A contest. The walk has a replaced entry link and its id, which shows it to anyone.
    "GET /api/me/contests": INSIDERS,
    "POST /api/contests": (INSIDERS, {"name": "别家", "format": _WENLING}),
    "GET /api/contest-links/{key}": NOBODY,
    "POST /api/contest-links/{key}": (NOBODY, {}),
    "GET /api/contests/{contest_id}": EVERYONE,
    "SOCKET /api/contests/{contest_id}/socket": EVERYONE,
    "GET /api/contests/{contest_id}/csv": EVERYONE,
    "GET /api/contests/{contest_id}/share": EVERYONE,
    "GET /api/contests/{contest_id}/rounds/{number}/hands": EVERYONE,
    "PATCH /api/contests/{contest_id}": NOBODY,
    "DELETE /api/contests/{contest_id}": NOBODY,
    "GET /api/contests/{contest_id}/link": NOBODY,
    "POST /api/contests/{contest_id}/link": NOBODY,
    "POST /api/contests/{contest_id}/list": NOBODY,
    "POST /api/contests/{contest_id}/entrants": NOBODY,
    "PATCH /api/contests/{contest_id}/entrants/{number}": (NOBODY, {"withdrawn": True}),
    "DELETE /api/contests/{contest_id}/entrants/{number}": NOBODY,
    "PUT /api/contests/{contest_id}/entrants/{number}/substitute": NOBODY,
    "PUT /api/contests/{contest_id}/rounds/{number}": NOBODY,
    "DELETE /api/contests/{contest_id}/draws/{key}": NOBODY,
    "GET /api/contests/{contest_id}/rounds/{number}/slips": NOBODY,
    "POST /api/contests/{contest_id}/rounds/{number}/start": NOBODY,
    "POST /api/contests/{contest_id}/rounds/{number}/end": NOBODY,
    "POST /api/contests/{contest_id}/corrections": NOBODY,
    # The host's.
    "GET /api/host/people": NOBODY,
    "PUT /api/host/people/{user_id}": NOBODY,
    "POST /api/host/people/{user_id}/link": NOBODY,
    "DELETE /api/host/people/{user_id}/photo": NOBODY,
    "DELETE /api/host/people/{user_id}/voice": NOBODY,
    "GET /api/host/circles": NOBODY,
    "GET /api/host/tables": NOBODY,
    "DELETE /api/host/tables/{id}": NOBODY,
    "GET /api/host/disk": NOBODY,
    # Last, as these change who the walker is.
    "GET /api/me": EVERYONE,
    "POST /api/sign-in": (NOBODY, _PASSWORD),
    "POST /api/circles/{circle_id}/leave": UNBANNED,
    "POST /api/me/delete": (EVERYONE, {}),
    "POST /api/sign-out": EVERYONE,
    "POST /api/session": EVERYONE,
}

HARMLESS_COMMANDS = {"aids": {}, "listen": {}, "hear": {}, "ping": {}, "leave": {}}
PLAYERS_COMMANDS = {
    "act": {"decision": 0, "action": "pass"},
    "explain": {"action": "pass"},
    "contribute": {"commitment": "0" * 64, "randomness": "0" * 16},
    "autopilot": {"on": True},
    "ready": {},
    "sit": {"seat": 0},
    "add_bot": {},
    "remove": {"seat": 0},
    "unban": {"key": "a"},
    "configure": {"options": _WENLING},
    "speed": {"speed": "fast"},
    "pause": {"paused": True},
    "vote": {},
    "hurry": {},
    "want_bots": {},
    "vouch": {"key": "a", "seat": None},
    "say": {"phrase": "hello"},
    "write": {"text": "hello"},
    "react": {"reaction": "laugh"},
}
