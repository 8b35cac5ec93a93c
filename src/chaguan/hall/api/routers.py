"""Every router of the hall. A new feature adds its own here."""

from chaguan.hall.accounts.routes import router as accounts
from chaguan.hall.admin.routes import router as admin
from chaguan.hall.api.connection import router as connection
from chaguan.hall.api.health import router as health
from chaguan.hall.circles.routes import router as circles
from chaguan.hall.contests.routes import router as contests
from chaguan.hall.door.routes import router as door
from chaguan.hall.faces.routes import router as faces
from chaguan.hall.lobby.routes import router as lobby
from chaguan.hall.matchmaking.routes import router as matchmaking
from chaguan.hall.pads.routes import router as pads
from chaguan.hall.points.routes import router as points
from chaguan.hall.presence.routes import router as presence
from chaguan.hall.progress.routes import router as progress
from chaguan.hall.puzzles.routes import router as puzzles
from chaguan.hall.recovery.routes import router as recovery
from chaguan.hall.results.routes import router as results
from chaguan.hall.rule_sets.routes import router as rule_sets
from chaguan.hall.scorer.routes import router as scorer
from chaguan.hall.study.routes import router as study
from chaguan.hall.table.routes import router as table
from chaguan.hall.talk.routes import router as talk
from chaguan.hall.voices.routes import router as voices

ROUTERS = (
    table,  # routes are tried in turn, and after a restart every player asks for this one
    accounts,
    admin,
    circles,
    connection,
    contests,
    door,
    faces,
    health,
    lobby,
    matchmaking,
    pads,
    points,
    presence,
    progress,
    puzzles,
    recovery,
    results,
    rule_sets,
    scorer,
    study,
    talk,
    voices,
)
