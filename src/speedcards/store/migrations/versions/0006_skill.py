"""A skill figure for each player and game, worked out from the games that they have."""

import sqlalchemy as sa
from alembic import op

from speedcards.store.skills import recount_skills

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("standings", sa.Column("skill", sa.Text()))
    for name in ("skill_before", "skill_after"):
        op.add_column("seats", sa.Column(name, sa.Integer()))
    op.add_column("seats", sa.Column("feat", sa.Text()))
    recount_skills(op.get_bind())
