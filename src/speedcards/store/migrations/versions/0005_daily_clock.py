"""The daily deal's clock, and finding a profile's attempts for its streak."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("attempts", sa.Column("clock_ms", sa.BigInteger()))
    op.create_index("attempts_by_clock", "attempts", ["day", "game", "clock_ms"])
    op.create_index("attempts_by_profile", "attempts", ["profile_id", "day"])
