"""Imports the bot once, then forks `python -m sekundant_bot run` on request: the import takes seconds.

Reads a line of JSON for each process; prints its id. When it ends, its exit code goes to a file.
"""

import gc
import json
import os
import runpy
import signal
import sys
from pathlib import Path

import sekundant_bot.cli
import sekundant_bot.store.db.postgres
import sekundant_bot.store.db.sqlite
import sekundant_bot.telegram.app  # noqa: F401


def become_the_bot(folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream, suffix in ((1, "out"), (2, "err")):
        os.dup2(os.open(f"{log}.{suffix}", os.O_WRONLY | os.O_APPEND), stream)
    sys.argv[1:] = ["run"]
    runpy.run_module("sekundant_bot", run_name="__main__", alter_sys=True)
    sys.exit()


if __name__ == "__main__":
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        request = json.loads(line)
        # A parent for each, to wait for it, so that several may run at once.
        if not os.fork():
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            if not (child := os.fork()):
                become_the_bot(**request)
            print(child, flush=True)
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            Path(f"{request['log']}.code").write_text(f"{code}\n")
            os._exit(0)
