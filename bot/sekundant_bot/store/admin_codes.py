"""Codes by which an anonymous admin names their own account. A code is good only for whoever was shown it."""

import secrets
from typing import NamedTuple

from sqlalchemy import select

from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.db.tables import admin_codes

DIGITS = 6
GOOD_SECONDS = 600


class Request(NamedTuple):
    user: int
    value: str


async def issue(tx: Tx, group: int, menu: str, request: Request) -> str:
    """It takes the place of the user's earlier one in that group."""
    await tx.run(
        admin_codes.delete().where(admin_codes.c.user_id == request.user, admin_codes.c.group_id == group)
    )
    while True:
        code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        if await tx.first(select(admin_codes.c.code).where(admin_codes.c.code == code)) is None:
            break
    await tx.run(
        admin_codes.insert(),
        user_id=request.user,
        group_id=group,
        code=code,
        menu=menu,
        value=request.value,
        at=tx.now,
    )
    return code


async def redeem(tx: Tx, group: int, menu: str, code: str) -> Request | None:
    """Works once."""
    named = admin_codes.c.code == code, admin_codes.c.group_id == group, admin_codes.c.menu == menu
    row = await tx.first(admin_codes.delete().where(*named).returning(admin_codes))
    return Request(row.user_id, row.value) if row and tx.is_within(GOOD_SECONDS, of=row.at) else None


async def prune(tx: Tx, now: float) -> None:
    await tx.run(admin_codes.delete().where(admin_codes.c.at < now - GOOD_SECONDS))
