class Refused(Exception):
    """The request is turned down, and its transaction is rolled back. `key` names the message to show."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class Stale(Refused):
    """The button belongs to a moment that has passed, so the presser's screen is drawn again."""

    def __init__(self, match: int, key: str = "refused-stale") -> None:
        super().__init__(key)
        self.match = match


class Newer(Refused):
    """A newer worker has stored what this one cannot carry on from. The next try may reach that worker."""

    def __init__(self) -> None:
        super().__init__("try-again")
