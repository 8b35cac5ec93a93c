from tests.hall.scenes import refused


def test_a_hall_by_invitation_has_nothing_for_meeting_strangers(host):
    for path in "/api/lobby", "/api/leaderboard/wenling":
        with refused("not_open"):
            host.get(path)
    with refused("not_open"):
        host.post("/api/tables/quick", game="wenling")
    with refused("not_open"):
        host.post("/api/tables", game="wenling", public=True)
    tab = host.open(host.post("/api/tables", game="wenling")["id"])
    with refused("not_open"):
        tab.ask("configure", options={"game": "wenling", "public": True})
    tab.ask("configure", options={"game": "wenling", "stake": 2})
    options = tab.catch_up().room["options"]
    assert (options["stake"], options["public"]) == (2, False)
