"""What the chaos run and the crowd run print at their end."""

from collections.abc import Mapping, Sequence


def report(figures: Mapping[str, int], faults: Mapping[str, Sequence[str]], width: int) -> bool:
    """Whether every check holds."""
    for name, figure in figures.items():
        print(f"{name.replace('_', ' '):{width}}{figure:>8}")
    for check, complaints in faults.items():
        print(f"FAILED {check} ({len(complaints)}): {complaints[0]}")
    return not faults
