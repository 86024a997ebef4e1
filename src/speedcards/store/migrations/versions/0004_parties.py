"""Parties, kept so that they outlive their server."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("screen_key", sa.Text(), nullable=False),
        sa.Column("server_id", sa.Text()),
        sa.Column("tenure", sa.Integer(), nullable=False),
        sa.Column("saved_ms", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.LargeBinary(), nullable=False),
    )
    op.create_index("parties_by_code", "parties", ["code"], unique=True)
    op.create_index("parties_by_key", "parties", ["screen_key"], unique=True)
