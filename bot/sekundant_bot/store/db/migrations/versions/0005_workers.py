"""Several workers: who has an update in hand, their shared pace, and pastes that come in parts."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("worker", sa.BigInteger))
    op.create_index("ix_inbox_status_at", "inbox", ["status", "at"])
    pace = op.create_table(
        "pace",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("free_at", sa.Double, nullable=False),
    )
    op.bulk_insert(pace, [{"id": 1, "free_at": 0.0}])
    op.create_table(
        "parts",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("until", sa.Double, nullable=False),
    )
