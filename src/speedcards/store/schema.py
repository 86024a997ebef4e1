"""The tables as they are today. Any change here needs a migration.

Times are milliseconds since 1970. A profile's row is the lock for all its other rows.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

metadata = MetaData()

site = Table(
    "site",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the first device's secret
    Column("name", Text, nullable=False),
    Column("recovery_hash", Text),
    Column("banned", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),  # so that an old cookie cannot bring it back
    Column("first_game_ms", BigInteger),  # stays when that game is removed
    Index("profiles_by_recovery", "recovery_hash", unique=True),
)

devices = Table(
    "devices",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id"), nullable=False),
    Index("devices_by_profile", "profile_id"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("blocked_id", Text, ForeignKey("profiles.id"), primary_key=True),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("finished_ms", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("opponent", Text, nullable=False),
    Column("bot", Text),
    Column("daily", Text),
    Column("winner", Integer),
    Column("ended_by", Text, nullable=False),
    Column("margin", Integer),
    Column("forfeit", Text),
    Column("duration_ms", BigInteger, nullable=False),
    Column("record", LargeBinary, nullable=False),  # without names, in zlib
    Column("places", Text),  # each seat's, such as "2 1 3". A game of two seats has none
    Column("needs", Text),  # what a reader must understand, such as "seats wrap"
    Index("games_by_time", "finished_ms", "id"),
)

removals = Table(  # the latest games that the host's limits have removed
    "removals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Index("removals_by_number", "number"),
)

_OWNED = text("profile_id IS NOT NULL")
_RATED = text("rating_after IS NOT NULL")

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id")),
    Column("name", Text),  # of a seat without a profile
    Column("bot", Boolean, nullable=False),
    Column("game", Text, nullable=False),  # these two repeat the game's, for the indexes
    Column("finished_ms", BigInteger, nullable=False),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("reaction_ms", Integer),
    Column("note", Text),
    Column("needs", Text),  # the game's again, so that a list can choose by seats alone
    Column("level", Text),  # of a built-in bot, where the game's `bot` does not give it
    Column("skill_before", Integer),
    Column("skill_after", Integer),
    Column("feat", Text),
    Index(
        "seats_by_profile",
        *("profile_id", "finished_ms", "game_id"),
        sqlite_where=_OWNED,
        postgresql_where=_OWNED,
    ),
    Index(
        "seats_by_game",
        *("profile_id", "game", "finished_ms", "game_id"),
        sqlite_where=_OWNED,
        postgresql_where=_OWNED,
    ),
    Index(
        "seats_rated",
        *("profile_id", "game", "finished_ms", "game_id", "rating_after"),
        sqlite_where=_RATED,
        postgresql_where=_RATED,
    ),
)

standings = Table(
    "standings",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("opponents", Integer, nullable=False),
    Column("settled", Boolean, nullable=False),
    Column("short_games", Integer, nullable=False, server_default="0"),  # among the rated ones
    Column("newcomers", Integer, nullable=False, server_default="0"),  # not among the opponents
    Column("newcomer_points", Double, nullable=False, server_default="0"),
    Column("group_played", Integer, nullable=False, server_default="0"),  # not among `played`
    Column("group_won", Integer, nullable=False, server_default="0"),
    Column("skill", Text),  # a `skill.Estimate`, in JSON
    Index("standings_by_rating", "game", "settled", "rating"),
)

rivalries = Table(
    "rivalries",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("opponent_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("net_points", Double, nullable=False),
    Column("pooled", Boolean, nullable=False, server_default=false()),  # in `newcomer_points`
    Column("met", Boolean, nullable=False, server_default=true()),  # in a full game
)

ladder = Table(
    "ladder",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("level", Integer, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("best_ms", BigInteger),
    Column("best_id", Text),
)

drills = Table(
    "drills",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("progress", Text, nullable=False),  # JSON, with a version
)

attempts = Table(
    "attempts",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("ended_ms", BigInteger),
    Column("time_ms", BigInteger),  # the length of a game that was won by going out
    Column("game_id", Text),
    Column("crowd", Integer),  # of a new profile: see store/crowds.py
    Column("table_code", Text),
    Column("table_secret", Text),
    Column("overdue", Boolean, nullable=False, server_default=false()),  # too old to give back
    Column("clock_ms", BigInteger),  # the player's own time
    Index("attempts_by_time", "day", "game", "time_ms"),
    Index("attempts_by_clock", "day", "game", "clock_ms"),
    Index("attempts_by_profile", "profile_id", "day"),
)

parties = Table(  # those of the last day, so that another process can take one up
    "parties",
    metadata,
    Column("id", Text, primary_key=True),  # its members' secrets begin with it
    Column("code", Text, nullable=False),
    Column("screen_key", Text, nullable=False),
    Column("server_id", Text),  # the last to hold it, unless that one has let it go
    Column("tenure", Integer, nullable=False),  # how often it has been taken up
    Column("saved_ms", BigInteger, nullable=False),
    Column("state", LargeBinary, nullable=False),  # without typed names, in zlib
    Index("parties_by_code", "code", unique=True),
    Index("parties_by_key", "screen_key", unique=True),
)

# What follows describes servers that are running now, and only on PostgreSQL.

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("seen_ms", BigInteger, nullable=False),
    Column("dealing", Boolean, nullable=False),
    Column("live", Text, nullable=False),  # its best quick matches, in JSON
)

addresses = Table(
    "addresses",
    metadata,
    Column("code", Text, primary_key=True),
    Column("watch_key", Text, nullable=False),
    Column("server_id", Text, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    Index("addresses_by_key", "watch_key", unique=True),
    Index("addresses_by_server", "server_id"),
)

seekers = Table(
    "seekers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("server_id", Text, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    Column("seeker", Text, nullable=False),  # JSON
    Column("written_ms", BigInteger, nullable=False),
    Column("taken_ms", BigInteger),
    Column("matched", Text),  # the message that another server has left for the seeker
)

_PASSING = (parties, servers, addresses, seekers)

LASTING = [table for table in metadata.sorted_tables if table not in _PASSING]
"""What a copy of the site holds, each table after those that it refers to."""
