"""Leagues, their members, results and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _body() -> sa.Column[str]:
    return sa.Column("body", sa.Text, nullable=False)


def upgrade() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("group_id", sa.BigInteger, sa.ForeignKey("groups.id"), nullable=False, index=True),
        _body(),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "members",
        sa.Column("league_id", sa.BigInteger, sa.ForeignKey("leagues.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        _body(),
    )
    op.create_table(
        "results",
        sa.Column(
            "match_id", sa.BigInteger, sa.ForeignKey("matches.id"), primary_key=True, autoincrement=False
        ),
        sa.Column("league_id", sa.BigInteger, sa.ForeignKey("leagues.id"), nullable=False),
        sa.Column("user_a", sa.BigInteger, nullable=False, index=True),
        sa.Column("user_b", sa.BigInteger, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        _body(),
        sa.Index("ix_results_league_at", "league_id", "at"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("league_id", sa.BigInteger, sa.ForeignKey("leagues.id"), nullable=False, index=True),
        sa.Column("due", sa.Double, index=True),
        sa.Column("waiting", sa.Boolean, nullable=False, index=True),
        _body(),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "registrations",
        sa.Column("tournament_id", sa.BigInteger, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        _body(),
    )
