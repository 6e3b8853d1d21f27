"""What a release could store, today's code can read: the manifest only ever grows."""

import re

import pytest

from tests.stored.manifest import FILE, today

RELEASED = set(FILE.read_text(encoding="utf-8").splitlines())


@pytest.fixture(scope="module")
def lines():
    return today()


def test_nothing_that_was_released_is_gone_or_changed(lines):
    assert sorted(line for line in RELEASED - lines if not line.endswith(" is required")) == []


def test_nothing_that_was_released_needs_more_than_it_had(lines):
    places = {re.split(" is | holds | = ", line)[0] for line in RELEASED}
    owners = places | {place.rpartition(".")[0] for place in places}
    needed = (line for line in lines - RELEASED if line.endswith(" is required"))
    assert sorted(line for line in needed if line.rpartition(".")[0] in owners) == []
