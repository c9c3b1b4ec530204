"""What people type to get to a table: its code, and their name."""

import hashlib
import secrets
import unicodedata

from renao.core.words import tidy
from renao.tables.errors import refused

MAX_NAME = 20
CODE_LENGTH = 5
# No vowels, so no words; and nothing that can be misread as something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ2346789"
_JOINER = "\u200d"  # holds an emoji together


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, tidy(typed))).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def read_name(typed: str) -> str:
    """Without control characters, which could hide or reorder the text around the name."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = "".join(kept).strip(" " + _JOINER)
    if not name:
        raise refused("name-empty")
    if len(name) > MAX_NAME:
        raise refused("name-long", limit=MAX_NAME)
    return name
