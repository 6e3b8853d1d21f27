import json
import os
import subprocess
import sys

from sekundant_bot.store.db.migrate import VERSIONS
from tests.databases import sql
from tests.stored.resuming import stored_file

BOTH = """
import sys
from sekundant_bot.cli import main
assert main(["restore", sys.argv[1]]) == main(["backup", "copy", "--json"]) == 0
assert "aiogram" not in sys.modules
"""


def test_both_commands_work_with_no_token_and_no_aiogram():
    command = [sys.executable, "-c", BOTH, stored_file(VERSIONS[-1])]
    environment = os.environ | {"DATABASE_URL": "sqlite:///new/bot.db"}
    restored, copied = subprocess.check_output(command, env=environment, text=True).splitlines()
    [(count,)] = sql("sqlite:///copy", "SELECT count(*) FROM matches")
    assert restored.endswith(f"Matches: {count}. In progress: 2.")
    assert json.loads(copied) == {"file": "copy", "format": VERSIONS[-1], "matches": count, "in_progress": 2}
