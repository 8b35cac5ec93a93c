"""The database's tables. A change here needs a migration in ``migrations/versions``.

Times are seconds since 1970. JSON is kept as text, as no query looks inside it.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

JSON_COLUMNS = (
    "facts",
    "games",
    "habits",
    "record",
    "result",
    "rules",
    "state",
    "summary",
    "terms",
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# A deleted account keeps its row, with an empty nickname, so that the ledger still balances.
users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("nickname", Text, nullable=False),
    Column("username", Text, unique=True),
    Column("password_hash", Text),
    Column("bot", Boolean, nullable=False),
    Column("face", Text),  # a portrait's name, or a photo's id
    Column("voice", Text, index=True),  # the key of their recordings
    Column("created_at", Double, nullable=False),
    Column("access", Text, nullable=False, server_default="outside"),
    Column("host", Boolean, nullable=False, server_default=false()),
)

# An ended session lets nobody in. It only shows that its device once knew the password.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("used_at", Double, nullable=False, index=True),
    Column("ended", Boolean, nullable=False, server_default=false()),
)

photos = Table(
    "photos",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id"), nullable=False, unique=True),
    Column("jpeg", LargeBinary, nullable=False),
)

phrases = Table(
    "phrases",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

recordings = Table(
    "recordings",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("cue", Text, primary_key=True),
    Column("audio", LargeBinary, nullable=False),
)

rule_sets = Table(
    "rule_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id"), nullable=False),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("rules", Text, nullable=False),
    UniqueConstraint("user_id", "game", "name"),
)

# A circle that everyone has left keeps its row, with no name, as finished hands refer to it.
circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link_key", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("notice", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("approval", Boolean, nullable=False),
    Column("games", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

circle_members = Table(
    "circle_members",
    metadata,
    Column("circle_id", ForeignKey("circles.id"), primary_key=True),
    Column("user_id", ForeignKey("users.id"), primary_key=True, index=True),
    Column("role", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("shows_grade", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

# One-use links. `made_by` is a session's token hash, or null for the terminal.
links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("user_id", ForeignKey("users.id")),
    Column("circle_id", ForeignKey("circles.id")),
    Column("made_by", Text),
    Column("expires_at", Double, nullable=False),
    Column("used_by", Text),
)

# What a hall keeps for the commands that run beside it: its address, and its pseudonyms' key.
properties = Table(
    "properties",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Open tables only. `node` is the one process that may write to a table; null while it sleeps.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("node", Text, index=True),
    Column("listing", Text),
    Column("active_at", Double, nullable=False),
    Column("summary", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("circle_id", Text, index=True),
    # Tables of one set play the same deals. This one has yet to finish those from `next_deal` on.
    Column("deal_set", Text, index=True),
    Column("next_deal", Integer),
    Index(None, "listing", "active_at"),
)

# Everyone whom a table names. One who is not `seated` has left it, but played in its match.
members = Table(
    "members",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id"), primary_key=True, index=True),
    Column("seated", Boolean, nullable=False, server_default=true()),
    sqlite_with_rowid=False,
)

# The results of each table's latest match, each written once.
results = Table(
    "results",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("result", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The actions of each table's latest hand.
moves = Table(
    "moves",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("serial", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("chooser", Text),  # the user who made it, unless a bot or a hint did
    sqlite_with_rowid=False,
)

# Finished hands, which outlive their table and are never deleted.
hands = Table(
    "hands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("serial", Integer, nullable=False),
    Column("stake", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("record", Text, nullable=False),
    # With the table, this names the match. It is 0 for hands from before matches were told apart.
    Column("first_serial", Integer, nullable=False, server_default="0"),
    Column("circle_id", Text),
    Column("deal_set", Text),  # with `serial`, this names a duplicate deal
    UniqueConstraint("table_id", "serial"),
)

# The ledger: four entries a hand, which sum to zero. A bot's has a level and no user.
entries = Table(
    "entries",
    metadata,
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id")),
    Column("level", Text),
    Column("game", Text, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("won", Boolean),  # null for hands from before there were circles
    Column("away", Boolean),  # in a contest, the autopilot played this seat
    # The numbers of the moves that the user made unaided; null for hands from before that was kept.
    Column("own_moves", Text),
    Index(None, "user_id", "game", "finished_at"),
    sqlite_with_rowid=False,
)

# Each user's entries, summed in the transaction that makes them.
standings = Table(
    "standings",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("points", BigInteger, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("best", BigInteger, nullable=False),
    Column("ranked_points", BigInteger, nullable=False),
    Column("ranked_hands", Integer, nullable=False),
    Index(
        None,
        "game",
        "ranked_points",
        sqlite_where=text("ranked_hands > 0"),
        postgresql_where=text("ranked_hands > 0"),
    ),
)

# One seat's verdicts, as compressed JSON. Any of them can be made again from its hand.
reviews = Table(
    "reviews",
    metadata,
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("judge", Text, nullable=False),
    Column("verdicts", LargeBinary, nullable=False),
)

# What an entry's own moves lost, at a stake of 1. It belongs to whoever has that entry.
losses = Table(
    "losses",
    metadata,
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("judge", Text, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("loss", Double, nullable=False),
    Column("habits", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The mistakes among those moves, by the same judge.
mistakes = Table(
    "mistakes",
    metadata,
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("action", Text, nullable=False),
    Column("best", Text, nullable=False),
    Column("habit", Text),
    Column("loss", Double, nullable=False),
    sqlite_with_rowid=False,
)

# How far background reviews have come for a user. `node` is the one process at work on them.
review_work = Table(
    "review_work",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("node", Text),
    Column("hands_seen", Integer, nullable=False),  # of their standing, when none was left to do
    Column("day", Integer, nullable=False),  # since 1970
    Column("reviewed", Integer, nullable=False),  # hands, on that day
)

# The part of a circle's match, or of a pad, that fell on one of the circle's days.
circle_matches = Table(
    "circle_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("circle_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("day", Date, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("pad_id", Text, index=True),
    Index(None, "circle_id", "day", "finished_at"),
)

# One figure (points, hands or a game's count) of one player over a scope: a match's id, or the key
# of an evening, a week or a month. A figure with no row is zero.
circle_totals = Table(
    "circle_totals",
    metadata,
    Column("circle_id", Text, primary_key=True),
    Column("scope", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("figure", Text, primary_key=True),
    Column("amount", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# Whoever knows a pad's id may change it.
pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("follow_key", Text, nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("terms", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("circle_id", Text),
    Column("contest", Text),  # JSON
)

# The players of an attached pad who are matched to users.
pad_players = Table(
    "pad_players",
    metadata,
    Column("pad_id", ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("circle_id", Text, nullable=False),
    Column("user_id", ForeignKey("users.id"), nullable=False, index=True),
)

pad_hands = Table(
    "pad_hands",
    metadata,
    Column("pad_id", ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("facts", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("since", Integer, nullable=False),
    Column("terms", Text, nullable=False),
    Column("entered_at", Double, nullable=False, server_default="0"),
)

contests = Table(
    "contests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link_key", Text, nullable=False, unique=True),
    Column("state", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Everyone whom a contest's state names.
contest_users = Table(
    "contest_users",
    metadata,
    Column("contest_id", ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", ForeignKey("users.id"), primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# Each user's latest answer to a puzzle, and when the puzzle comes back.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("state", Text, nullable=False),
)

# Their first answer to each daily puzzle.
daily_answers = Table(
    "daily_answers",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("grade", Text, nullable=False),
    Column("answered_at", Double, nullable=False),
)
