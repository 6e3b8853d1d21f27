import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sekundant_bot.cli.output import AsJson, printable

if TYPE_CHECKING:
    from sekundant_bot.store.db.backups import Contents

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def backup(file: BackupFile, as_json: AsJson = False) -> None:
    """Copy the database into one file. The bot may be running."""
    import asyncio

    from sekundant_bot.settings import Settings
    from sekundant_bot.store.db import backups

    _tell("Backed up to", file, asyncio.run(backups.back_up(Settings.load(), file)), as_json)


def restore(file: BackupFile, as_json: AsJson = False) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    import asyncio

    from sekundant_bot.settings import Settings
    from sekundant_bot.store.db import backups

    _tell("Restored from", file, asyncio.run(backups.restore(Settings.load(), file)), as_json)


def _tell(done: str, file: Path, contents: "Contents", as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": str(file), **contents._asdict()}))
    else:
        print(printable(f"{done} {file}. Matches: {contents.matches}. In progress: {contents.in_progress}."))
