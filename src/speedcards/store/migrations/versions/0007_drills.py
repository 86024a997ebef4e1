"""Each profile's scores at the drills."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "drills",
        sa.Column("profile_id", sa.Text(), sa.ForeignKey("profiles.id"), primary_key=True),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("progress", sa.Text(), nullable=False),
    )
