"""Which servers have a table in memory, and an index for finding old tables."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "visits",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("server", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    first = sa.text("number = 1")
    op.create_index("openings", "entries", ["at"], sqlite_where=first, postgresql_where=first)
