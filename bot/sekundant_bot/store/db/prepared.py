"""The statements that every tap runs. They are compiled once, and go straight to the driver.

SQLAlchemy's own way takes four trips to aiosqlite's thread for each. On SQLite these run on the event loop,
so each must touch few rows, and find them by an index.
"""

from collections import namedtuple
from collections.abc import Sequence
from typing import Any, Protocol

from sqlalchemy import Boolean, ClauseElement, Dialect, Select
from sqlalchemy.sql.compiler import SQLCompiler


class Driver(Protocol):
    """A connection, below SQLAlchemy."""

    @property
    def in_transaction(self) -> bool: ...

    async def begin(self) -> None:
        """Open a write, once nobody else is writing."""

    async def begin_reading(self) -> None:
        """Open a transaction that sees one moment and takes no lock."""

    async def commit(self) -> None: ...

    async def rollback(self) -> None: ...

    async def fetch(self, sql: str, values: Sequence[Any]) -> Sequence[Any]: ...

    async def run(self, sql: str, values: Sequence[Any]) -> int:
        """How many rows changed."""

    async def many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None: ...


class Prepared:
    """For a module's constant. Its values are numbers, text and booleans: there is no IN with a list."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], SQLCompiler] = {}
        columns = list(statement.selected_columns) if isinstance(statement, Select) else []
        self._row: Any = namedtuple("Row", [str(each.key) for each in columns]) if columns else tuple
        self._booleans = [place for place, each in enumerate(columns) if isinstance(each.type, Boolean)]

    def bind(self, dialect: Dialect, values: dict[str, Any]) -> tuple[str, list[Any]]:
        # The names of the values say which columns an insert or an update sets.
        key = (dialect.name, *values)
        if (compiled := self._compiled.get(key)) is None:
            made = self._statement.compile(dialect=dialect, column_keys=list(values))
            assert isinstance(made, SQLCompiler)
            compiled = self._compiled[key] = made
        named = compiled.construct_params(values)
        assert named is not None
        return compiled.string, [named[name] for name in compiled.positiontup or ()]

    def row(self, fetched: Sequence[Any]) -> Any:
        values = list(fetched)
        # SQLite gives 0 and 1.
        for place in self._booleans:
            if values[place] is not None:
                values[place] = bool(values[place])
        return tuple.__new__(self._row, values)
