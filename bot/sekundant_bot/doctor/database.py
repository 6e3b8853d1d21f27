"""Whether the bot could use its database. It is neither made nor migrated."""

import os
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from sekundant_bot.doctor.finding import Finding
from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store.db.backend import Unfit, driver_error
from sekundant_bot.store.db.database import Damaged, Database, Tx, Unavailable, backend_for
from sekundant_bot.store.db.migrate import VERSIONS
from sekundant_bot.store.db.sqlite import Sqlite, check_library

OLDEST_POSTGRES = 14
LITTLE_ROOM = 100 * 2**20
_SERVER = text("""
    SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
    current_setting('transaction_read_only')::bool, has_schema_privilege(current_schema(), 'CREATE')
""")

_finding = partial(Finding, "database")


async def check_database(settings: Settings) -> list[Finding]:
    advice, version = "Correct DATABASE_URL, or leave it out to use SQLite.", None
    findings: list[Finding] = []
    try:
        backend = backend_for(settings.database_url)
        if isinstance(backend, Sqlite):
            check_library()
            advice = "Check that DATABASE_URL names this release's database."
            findings += _check_file(backend.file)
        else:
            advice = "Check that the server runs, and the host, user, password and name in DATABASE_URL."
        if not isinstance(backend, Sqlite) or backend.file.exists():
            async with Database.open(settings, upgrade=False) as database:
                version = await database.version()
                await database.check()
                if not isinstance(backend, Sqlite):
                    async with database.read() as tx:
                        findings += await _check_server(tx)
    except Unfit as unfit:
        return [_finding("fault", unfit.found, unfit.remedy)]
    except Damaged as damage:
        return [*findings, _finding("fault", str(damage), "Stop the bot first, if it is running.")]
    except (UsageError, Unavailable, SQLAlchemyError, OSError) as error:
        return [*findings, _finding("fault", str(driver_error(error)), advice)]
    if any(each.status == "fault" for each in findings):
        return findings
    if version is None:
        return [_finding("ok", f"{backend.place} has no data yet; the first start sets it up"), *findings]
    if version != VERSIONS[-1]:
        found = f"{backend.place} is in format {version}; the next start migrates it to {VERSIONS[-1]}"
        return [_finding("warning", found, "Before that, run: sekundant backup FILE"), *findings]
    return [_finding("ok", f"{backend.place}, format {version}"), *findings]


def _check_file(file: Path) -> Iterator[Finding]:
    folder = next(each for each in file.parents if each.exists())
    if not folder.is_dir():
        yield _finding("fault", f"{folder} is not a folder", "Correct the path in DATABASE_URL.")
        return
    for path in (folder, file):
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            advice = "Give it to the bot's user, or name another place in DATABASE_URL."
            yield _finding("fault", f"This user may not write to {path}", advice)
    if os.name == "posix" and file.is_file() and file.stat().st_mode & 0o004:
        yield _finding("warning", "Every user here may read the players' hands", f"Run: chmod 600 {file}")
    if (free := shutil.disk_usage(folder).free) < LITTLE_ROOM:
        yield _finding("warning", f"The disk has {free // 2**20} MB free", "Make room on it.")


async def _check_server(tx: Tx) -> list[Finding]:
    [(release, encoding, read_only, may_create)] = await tx.all(_SERVER)
    faults = (
        (release < OLDEST_POSTGRES, f"It is PostgreSQL {release}", f"Use {OLDEST_POSTGRES} or newer."),
        (encoding != "UTF8", f"Its encoding is {encoding}", "Make one with: createdb -E UTF8 -T template0"),
        (read_only, "It is read-only", "Point DATABASE_URL at the primary server."),
        (not may_create, "This user may not create tables", "Make the user the database's owner."),
    )
    return [_finding("fault", found, advice) for is_so, found, advice in faults if is_so]
