"""What keeps one user's trouble from the others."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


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
