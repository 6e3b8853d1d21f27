"""Events, their game masters, passports and journal."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _serial() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True)


def _event(primary_key: bool = False) -> sa.Column[int]:
    return sa.Column(
        "event_id", sa.BigInteger, sa.ForeignKey("events.id"), nullable=False, primary_key=primary_key
    )


def upgrade() -> None:
    op.create_table(
        "events", _serial(), sa.Column("body", sa.Text, nullable=False), sqlite_autoincrement=True
    )
    op.create_table(
        "masters",
        _event(primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("used_at", sa.Double, nullable=False),
        sa.Column("upload", sa.Text),
    )
    op.create_table(
        "passports",
        _serial(),
        _event(),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("awaits", sa.Text, index=True),
        sa.Column("token", sa.Text, unique=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("event_id", "key", name="one_passport_to_a_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "journal",
        _serial(),
        _event(),
        sa.Column("passport_id", sa.BigInteger, index=True),
        sa.Column("match_id", sa.BigInteger, index=True),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("ix_journal_event_id", "event_id"),
        sqlite_autoincrement=True,
    )
    op.add_column("users", sa.Column("awaiting", sa.Text))
    for table in ("groups", "matches"):
        op.add_column(table, sa.Column("event_id", sa.BigInteger))
        op.create_index(f"ix_{table}_event_id", table, ["event_id"])
