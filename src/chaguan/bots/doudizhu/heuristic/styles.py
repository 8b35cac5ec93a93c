"""How the rule-based bots weigh things. `NORMAL` is the frozen baseline of the ladder."""

from chaguan.bots.doudizhu.heuristic.merit import Style

NORMAL = Style(
    bid_up_to=(2.5, 1.8, 1.0),
    tanda_up_to=-3.5,
    play_on_up_to=-2.5,
    lead_length=0.068,
    lead_height=0.002,
    feed_partner=3.5,
    starve_opponent=3.2,
    landlord_contests=-0.14,
    farmer_contests=0.49,
    last_guard=0.62,
    alarm=15.0,
    win_lead=0.28,
    run_out=2.6,
    spare_bomb=0.3,
    overtake=-0.2,
    overtake_winner=0.2,
    overtake_finisher=1.8,
    raise_bar=0.83,
)

# A beginner overbids, leads small cards one kind at a time, spends high cards and bombs as soon as
# they beat something, climbs over fellow farmers, and does not watch who is about to go out.
EASY = NORMAL._replace(
    bid_up_to=(4.5, 3.5, 2.5),
    lead_length=-0.15,
    lead_height=0.12,
    feed_partner=0.0,
    starve_opponent=0.0,
    landlord_contests=1.6,
    farmer_contests=1.6,
    last_guard=0.0,
    alarm=0.0,
    win_lead=0.0,
    run_out=0.0,
    spare_bomb=0.0,
    overtake=-0.8,
    overtake_winner=0.0,
    overtake_finisher=0.0,
    raise_bar=0.0,
)
