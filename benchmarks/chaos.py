"""The long chaos run. From the checkout: python -m benchmarks.chaos"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.report import report
from tests.chaos.audit import audit
from tests.chaos.process import open_host, open_zygote
from tests.chaos.storm import Storm
from tests.databases import postgres_database


async def run(
    folder: Path, seed: int, duels: int, kills: int, at_once: int, workers: int, server: str | None
) -> bool:
    began = time.monotonic()
    with open_zygote() as zygote, postgres_database(server) if server else nullcontext() as database_url:
        async with open_host(folder, zygote, database_url) as host:
            storm = Storm(host, seed, workers=workers)
            await storm.rage(duels, kills, at_once)
            found = await audit(storm)
    figures = {
        "seconds": round(time.monotonic() - began),
        "duels": len(storm.duels),
        "kills": storm.kills,
        "kills with a move in flight": storm.kills_in_flight,
        **storm.faults,
        "replies lost in groups": sum(storm.lost_replies[group.id] for group in storm.groups),
        **dict(sorted(found.counts.items())),
    }
    return report(figures, found.faults, width=30)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--duels", type=int, default=200, help="at least so many")
    parser.add_argument("--kills", type=int, default=200, help="at least so many")
    parser.add_argument("--at-once", type=int, default=14, help="duels played at the same time")
    parser.add_argument("--postgres", dest="server", help="a server on which to make a scratch database")
    parser.add_argument("--workers", type=int, default=0, help="so many behind a webhook, killed in turn")
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="sekundant-chaos-"))
    print(f"The database and logs are in {folder}, and stay there if a check fails.", flush=True)
    if not asyncio.run(run(folder, **vars(options))):
        return 1
    shutil.rmtree(folder)
    print("Every check holds.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
