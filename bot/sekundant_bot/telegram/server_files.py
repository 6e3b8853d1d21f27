"""Files on the disk of a self-hosted Bot API server, which serves none itself."""

from pathlib import Path


class OutOfReach(Exception):
    """Another try will not help. Its text is for the log, and holds no path, since the token is in each."""


def read(named: str, folder: Path | None, token: str, most_bytes: int) -> bytes:
    """At most one byte more than `most_bytes` of the file that getFile named. `folder` is the server's."""
    # The server keeps each bot's files in a folder named for its token.
    own_names = (token, token.replace(":", "~"))
    path = Path(named)
    at = next((at for at, part in enumerate(path.parts) if part in own_names), None)
    inside = path if at is None else Path(*path.parts[at + 1 :])
    if folder is not None:
        homes = [folder.expanduser() / name for name in own_names]
    else:
        homes = [] if at is None else [Path(*path.parts[: at + 1])]
    try:
        home = next((each.resolve() for each in homes if each.is_dir()), None)
        if home is None:
            raise OutOfReach("the server's folder for this bot is not found")
        # Whatever a server or a relay names, nothing else on this machine is read.
        file = (home / inside).resolve()
        if not file.is_relative_to(home) or not file.is_file():
            raise OutOfReach("it is not a file in the server's folder for this bot")
        with file.open("rb") as opened:
            return opened.read(most_bytes + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise OutOfReach(type(error).__name__) from None
