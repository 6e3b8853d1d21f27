"""Users, groups, matches, and the queues to and from Telegram."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text),
        sa.Column("language", sa.Text),
        sa.Column("reachable", sa.Boolean),
    )
    op.create_table(
        "groups",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False, unique=True),
        sa.Column("former_chat", sa.BigInteger, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("reachable", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "matches",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("group_id", sa.BigInteger, sa.ForeignKey("groups.id"), index=True),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("due", sa.Double, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("setup", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        sa.Column("match_id", sa.BigInteger, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("live", sa.Boolean, nullable=False),
        sa.Column("arena", sa.Text),
        sa.UniqueConstraint("user_id", "arena", name="one_match_in_an_arena"),
        sa.Index("ix_seats_user_live", "user_id", "live"),
    )
    op.create_table(
        "moves",
        sa.Column("match_id", sa.BigInteger, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "inbox",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("body", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "outbox",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("addressee", sa.BigInteger, nullable=False, index=True),
        sa.Column("mail", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "posts",
        sa.Column("addressee", sa.BigInteger, primary_key=True),
        sa.Column("match_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("message", sa.BigInteger, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("chapter", sa.Integer, nullable=False),
        sa.Column("buried", sa.Boolean, nullable=False),
    )
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "seconds": 0.0}])
