"""How to install an extra. Renao is not on PyPI, so the command names where it came from."""

import json
import shlex
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from renao.core.errors import RenaoError
from renao.core.messages import message


def missing_extra(extra: str) -> RenaoError:
    source = _source()
    words = [sys.executable, "-m", "pip", "install", f"{source or '.'}[{extra}]"]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    code = "storage.no-extra" if source else "storage.no-extra-or-source"
    return RenaoError(message(code, extra=extra, command=command))


def _source() -> Path | None:
    """The folder or wheel that it was installed from, if that is still there."""
    origin = json.loads(distribution("renao").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    path = Path(url2pathname(url.path))
    return path if url.scheme == "file" and path.exists() else None
