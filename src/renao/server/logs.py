"""The log, on standard error. Nothing goes in it while all is well, unless it is asked to."""

import logging
import re
from urllib.parse import unquote

from renao.core.messages import excerpt

_LONGEST_LINE = 2000
_PASSWORDS = re.compile(r"://[^:/]*:(.+)@|password\s*=\s*([^&\s]+)")
# uvicorn's words for a stranger's nonsense, which it has already refused.
_NOISE = ("Invalid HTTP request", "Unsupported upgrade", "Invalid UTF-8 sequence")


def is_worth_logging(record: logging.LogRecord) -> bool:
    return not record.getMessage().startswith(_NOISE)


class Formatter(logging.Formatter):
    """Only a record starts a line at the margin, and the database's password is in none."""

    def __init__(self, database: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        typed = {part for found in _PASSWORDS.findall(database or "") for part in found if part}
        self._secrets = sorted(typed | set(map(unquote, typed)), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return "\n  ".join(excerpt(line, _LONGEST_LINE) for line in text.split("\n"))


def start_logging(verbose: bool, database: str | None) -> None:
    """Other libraries stay at warnings: below that they quote frames and SQL."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(database))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    if verbose:
        for name in ("renao", "uvicorn.access"):
            logging.getLogger(name).setLevel(logging.INFO)
