"""Changing some settings of a `.env` file, and nothing else in it."""

import getpass
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import mkstemp

from dotenv import set_key


def write(file: Path, values: Mapping[str, str]) -> bool:
    """All or nothing. Returns whether the file could be closed to all but its owner."""
    kept = file.read_text(encoding="utf-8-sig") if file.exists() else ""
    handle, name = mkstemp(prefix=".env.", dir=file.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as stream:
            stream.write(kept)
        for key, value in values.items():
            # `docker run --env-file` would take quotes as part of the value.
            set_key(draft, key, value, "never" if re.fullmatch(r"[\w:/@.%-]*", value) else "always")
        private = _close_to_others(draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return private


def _close_to_others(file: Path) -> bool:
    try:
        if sys.platform == "win32":
            rights = ["/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
            subprocess.run(
                ["icacls", file, *rights], stdin=subprocess.DEVNULL, capture_output=True, check=True
            )
        else:
            file.chmod(0o600)
    except (OSError, subprocess.CalledProcessError):
        return False  # A memory stick has no rights to set.
    return True
