"""The club's ways of walking the screens by their labels, for a bot that runs as a process."""

from tests.bot.club import Club
from tests.chaos.process import PATIENCE


class ProcessClub(Club):
    """The host starts and stops the bot."""

    def __init__(self, host):
        address = host.environment["TELEGRAM_API_URL"]
        super().__init__(host.world, address, host.folder / "bot.db", database_url=host.database_url)

    async def settle(self, timeout=PATIENCE):
        await super().settle(timeout)
