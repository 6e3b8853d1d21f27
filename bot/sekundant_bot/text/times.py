"""Moments, as they are shown."""

from datetime import datetime, tzinfo


def moment(at: float, zone: tzinfo | None) -> str:
    return f"{datetime.fromtimestamp(at, zone):%d.%m %H:%M}"
