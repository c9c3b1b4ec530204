"""The checks that are evaluated in the page."""

from pathlib import Path


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").rstrip(";\n")


def page_script(name: str) -> str:
    """The function in that file, with `beyond` in its scope."""
    return f"(argument) => {{ {_read('beyond.js')}; return ({_read(name)})(argument); }}"
