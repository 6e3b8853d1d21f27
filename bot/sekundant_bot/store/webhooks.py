"""Which webhooks this database's workers have set since it was last polled for."""

import hashlib

from sqlalchemy import select

from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.db.tables import clock


def _digest(url: str) -> str:
    """A webhook's path is often a secret."""
    return hashlib.sha256(url.encode()).hexdigest()[:32]


async def remember(tx: Tx, url: str) -> None:
    """Beside the earlier ones, one of which stays in force if Telegram refuses this."""
    known = (await tx.value(select(clock.c.webhooks)) or "").split()
    await tx.run(clock.update().values(webhooks=" ".join(sorted({*known, _digest(url)}))))


async def forget(tx: Tx) -> None:
    await tx.run(clock.update().values(webhooks=""))


async def is_own(tx: Tx, url: str) -> bool:
    [(known, seconds)] = await tx.all(select(clock.c.webhooks, clock.c.seconds))
    if known is not None:
        return _digest(url) in known.split()
    # Format 0005 kept no record, but a webhook leaves traces. Its secret stays in the settings when only
    # the address is removed. And it moves the clock by whole seconds, which a poll with an update never does.
    return tx.settings.webhook_secret is not None or (seconds > 0 and float(seconds).is_integer())
