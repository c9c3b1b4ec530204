"""The schema is unchanged. Older servers must refuse this revision's new types of entry."""

revision = "6"
down_revision = "5"


def upgrade() -> None:
    pass
