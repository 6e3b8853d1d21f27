import gc
import os
from pathlib import Path

import pytest

from sekundant_bot.referee.registry import register_modes
from tests.databases import postgres_database, postgres_server

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of test data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("there is no ../shared beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def catalogue(shared):
    from sekundant_data.pokemon.catalogue import Catalogue

    return Catalogue.read(shared / "pokemon" / "catalogue")


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: SQLite, unless the test or SEKUNDANT_DATABASE asks for `postgres`."""
    if getattr(request, "param", os.environ.get("SEKUNDANT_DATABASE")) == "postgres":
        with postgres_database(postgres_server()) as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path / 'bot.db'}"


def _forbid_skip(report):
    """CI has all that the tests need, so a skip there means that something has gone unchecked."""
    if report.skipped and os.environ.get("SEKUNDANT_NO_SKIPS") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"SEKUNDANT_NO_SKIPS is set, so this may not skip. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


def pytest_collection_finish():
    """The imports are most of the heap, and every full collection would walk them again."""
    gc.freeze()


# For tests that call the referee with no bot around it.
register_modes()
