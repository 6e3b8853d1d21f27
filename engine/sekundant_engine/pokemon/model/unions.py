"""The types of nodes' fields. To mypy each is a base class; to msgspec, the union of its subclasses.

The unions are built on first use, by when `pokemon/__init__` has loaded every node.
"""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from sekundant_engine.pokemon.model import nodes


@cache
def classes(base: type[nodes.Node]) -> tuple[type[nodes.Node], ...]:
    return tuple(each for direct in base.__subclasses__() for each in (direct, *classes(direct)))


if TYPE_CHECKING:
    Op: TypeAlias = nodes.Op
    Value: TypeAlias = nodes.Value
    Filter: TypeAlias = nodes.Filter
    Target: TypeAlias = nodes.Target
    Source: TypeAlias = nodes.Source
    Destination: TypeAlias = nodes.Destination
    Steps: TypeAlias = tuple[nodes.Op, ...]
    Amount: TypeAlias = int | nodes.Value
else:

    def __getattr__(name: str) -> Any:
        if name == "Steps":
            return tuple[__getattr__("Op"), ...]
        if name == "Amount":
            return int | __getattr__("Value")
        if name not in ("Op", "Value", "Filter", "Target", "Source", "Destination"):
            raise AttributeError(name)
        return Union[classes(getattr(nodes, name))]  # noqa: UP007
