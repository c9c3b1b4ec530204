"""Where the commands keep tables, and paths as users type them."""

from pathlib import Path

import platformdirs


def expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:  # no such user, so the "~" is part of a name
        return path


def data_folder(given: Path | None) -> Path:
    if given is None:
        return platformdirs.user_data_path("renao", appauthor=False)
    return expanded(given)
