class UsageError(Exception):
    """Something that the person at the shell can put right. It is shown as one line, with exit status 2."""
