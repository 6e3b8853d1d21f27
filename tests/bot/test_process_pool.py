"""The worker processes, for real."""

import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from sekundant_bot import process_pool
from sekundant_bot.render import jobs

python = partial(partial, eval)
"""A job that needs no import of the tests."""


@pytest.fixture
def pool():
    pool = process_pool.Pool(size=2, niceness=0, most_seconds=60)
    yield pool
    pool.abandon()


def until_there(file):
    """Says that it has begun, by a file named after its process, and goes on until `file` exists."""
    code = "(f.parent / f'{os.getpid()}.pid').touch()\nwhile not f.exists(): time.sleep(0.01)"
    return partial(exec, f"import os, time\n{code}", {"f": file})


async def begun(folder, count):
    async with asyncio.timeout(60):
        while len(found := list(folder.glob("*.pid"))) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return {int(each.stem) for each in found}


async def test_one_owner_holds_one_worker_however_much_they_order(pool, tmp_path):
    theirs = [pool.submit(until_there(tmp_path / "go"), "flooder") for _ in range(5)]
    assert await process_pool.run(python("2 + 2"), "anna", pool) == 4
    assert not any(each.done() for each in theirs)
    (tmp_path / "go").touch()
    await asyncio.gather(*map(asyncio.wrap_future, theirs))


async def test_owners_take_turns():
    pool, order = process_pool.Pool(size=1, niceness=0, most_seconds=60), []
    jobs = [pool.submit(python(repr(owner)), owner) for owner in "aaaabbc"]
    for job in jobs:
        job.add_done_callback(lambda done: order.append(done.result()))
    await asyncio.gather(*map(asyncio.wrap_future, jobs))
    pool.abandon()
    assert "".join(order) == "abcabaa"


async def test_killed_workers_are_replaced_and_no_more_are_started(pool, tmp_path):
    jobs = [pool.submit(until_there(tmp_path / "go"), owner) for owner in range(10)]
    first = await begun(tmp_path, 2)
    for worker in first:
        os.kill(worker, signal.SIGKILL)
    await begun(tmp_path, 4)
    (tmp_path / "go").touch()
    await asyncio.gather(*map(asyncio.wrap_future, jobs))
    assert len(await begun(tmp_path, 4)) == 4


@pytest.mark.parametrize(
    ("work", "error"),
    [
        (partial(os._exit, 1), process_pool.WorkerDied),
        (partial(time.sleep, 60), process_pool.WorkerDied),
        (python("1 / 0"), ZeroDivisionError),
        (python("lambda: 'a result that does not pickle'"), Exception),
    ],
)
async def test_a_job_that_fails_or_hangs_costs_only_itself(work, error, pool):
    hangs = work.func is time.sleep
    with pytest.raises(error):
        await process_pool.run(work, "anna", process_pool.Pool(1, 0, most_seconds=0.2) if hangs else pool)
    assert await process_pool.run(python("print('noise') or 4"), "anna", pool) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
async def test_an_idle_worker_exits_and_another_comes_when_needed(pool, monkeypatch):
    monkeypatch.setattr(process_pool, "IDLE_SECONDS", 0.05)
    first = await process_pool.run(os.getpid, pool=pool)
    async with asyncio.timeout(30):
        while Path(f"/proc/{first}").exists():  # noqa: ASYNC110, ASYNC240
            await asyncio.sleep(0.01)
    assert await process_pool.run(os.getpid, pool=pool) != first


async def test_a_worker_imports_only_what_its_job_needs(pool):
    modules = python("set(__import__('sys').modules)")
    heavy = {"aiogram", "sqlalchemy", "typer", "pydantic", "asyncio", "fpdf", "networkx"}
    assert not await process_pool.run(modules, pool=pool) & {*heavy, "PIL", "sekundant_engine"}
    await process_pool.run(partial(jobs.qr_picture, "https://t.me/x", "Анна"), pool=pool)
    assert await process_pool.run(modules, pool=pool) & {*heavy, "PIL"} == {"PIL"}
