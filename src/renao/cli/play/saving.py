"""Keeping a game in a file, whatever goes wrong."""

import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from renao.cli.folders import data_folder
from renao.cli.terminal import echo, warn
from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.system import writing


def fresh_path(game: str, folder: Path = Path()) -> Path:
    stem = f"{game}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class Saver:
    def __init__(self, path: Path, written: Mapping[str, object] | None = None) -> None:
        """`written` is what the file holds already."""
        self.path, self._written = path, written

    def save(self, record: Mapping[str, object]) -> bool:
        """Whether it is in `path`, which moves to the data folder if it cannot be written."""
        if record == self._written:
            return True
        try:
            with writing(self.path):
                _replace(self.path, record)
        except RenaoError as error:
            warn(error.reason)
            spare = fresh_path(str(record["game"]), data_folder(None))
            try:
                spare.parent.mkdir(parents=True, exist_ok=True)
                _replace(spare, record)
            except OSError:
                return False
            self.path = spare
        self._written = record
        return True

    def save_or_print(self, record: Mapping[str, object]) -> bool:
        if not (saved := self.save(record)):
            warn(message("play.copy-this"))
            echo(json.dumps(record))
        return saved


def _replace(path: Path, record: Mapping[str, object]) -> None:
    """All or nothing, so that a full disk spares the last save."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".renao-{os.getpid()}.tmp")
    try:
        text = json.dumps(record, ensure_ascii=False) + "\n"
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
