"""What keeps one user's trouble from the others."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

INDEXES = {
    "ix_matches_group_stage": ("matches", "group_id", "stage"),
    "ix_matches_event_stage": ("matches", "event_id", "stage"),
    "ix_seats_user_match": ("seats", "user_id", "match_id"),
    "ix_posts_match_id": ("posts", "match_id"),
    "ix_posts_addressee_message": ("posts", "addressee", "message"),
    "ix_journal_user_id": ("journal", "user_id"),
    "ix_set_aside_addressee": ("set_aside", "addressee"),
}


def upgrade() -> None:
    op.create_table(
        "set_aside",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("addressee", sa.BigInteger, nullable=False),
        sa.Column("mail", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "recounts",
        sa.Column("league_id", sa.BigInteger, sa.ForeignKey("leagues.id"), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    for name, (table, *columns) in INDEXES.items():
        op.create_index(name, table, columns)
