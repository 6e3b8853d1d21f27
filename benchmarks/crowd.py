"""The long crowd run. From the checkout: python -m benchmarks.crowd"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.report import report
from sekundant_data.pokemon.catalogue import Catalogue
from tests.chaos.process import open_host
from tests.conftest import SHARED
from tests.crowd.actions import LISTS
from tests.crowd.audit import audit
from tests.crowd.crowd import Crowd
from tests.databases import postgres_database


def import_cards(file: Path, pokemon: Path) -> list[str]:
    """Returns real deck lists to go with the catalogue."""
    Catalogue.read(pokemon / "catalogue").save(file)
    return [each.read_text("utf-8") for each in sorted((pokemon / "decklists" / "standard").glob("*.txt"))]


async def run(folder: Path, lists: list[str], given: argparse.Namespace) -> bool:
    began = time.monotonic()
    with postgres_database(given.postgres) if given.postgres else nullcontext() as database_url:
        async with open_host(folder, database_url=database_url) as host:
            host.environment["CARDS_FILE"] = str(folder / "cards.bin")
            crowd = Crowd(host, given.seed, given.players, given.pairs, given.learners, [*LISTS, *lists])
            await crowd.gather(given.steps)
            found = await audit(crowd)
    figures = {"seconds": round(time.monotonic() - began), **crowd.done, **dict(sorted(found.counts.items()))}
    return report(figures, found.faults, width=35)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=40, help="strangers with no special role; at least 6")
    parser.add_argument("--pairs", type=int, default=13, help="quiet pairs")
    parser.add_argument("--learners", type=int, default=8, help="quiet people who play the computer")
    parser.add_argument("--steps", type=int, default=300, help="things that each stranger does")
    parser.add_argument("--pokemon", type=Path, default=SHARED / "pokemon", help="catalogue and deck lists")
    parser.add_argument("--postgres", help="a server on which to make a scratch database")
    given = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="sekundant-crowd-"))
    print(f"The database and logs are in {folder}, and stay there if a check fails.", flush=True)
    if given.pokemon.is_dir():
        lists = import_cards(folder / "cards.bin", given.pokemon)
    else:
        lists = []
        print(f"There is no {given.pokemon}, so the bot has no catalogue and refuses every deck list.")
    if not asyncio.run(run(folder, lists, given)):
        return 1
    shutil.rmtree(folder)
    print("Every check holds.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
