"""Running a command as a user does."""

import os
import subprocess
import sys

import pytest

# -P keeps the current folder off the path, as it is for the installed command.
RENAO = [sys.executable, "-P", "-m", "renao"]
ENVIRONMENT = os.environ | {"RENAO_LANG": "en", "PYTHONIOENCODING": "utf-8"}
ENVIRONMENT.pop("PYTHONHASHSEED", None)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def run(*arguments, data=b"", encoding="utf-8", **variables):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": encoding} | variables
    done = subprocess.run([*RENAO, *arguments], input=data, env=environment, capture_output=True)
    out, err = (text.decode(encoding).replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    return done.returncode, out, err


def renao(command, line, encoding="utf-8", typed=b"", **variables):
    return run(command, *line.split(), data=typed, encoding=encoding, **variables)
