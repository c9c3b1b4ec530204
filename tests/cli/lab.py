"""Running a command as a user does, and some users' bots to run it with."""

import os
import subprocess
import sys

import pytest

# -P keeps the current folder off the path, as it is for the installed command.
RENAO = [sys.executable, "-P", "-m", "renao"]
ENVIRONMENT = os.environ | {"RENAO_LANG": "en", "PYTHONIOENCODING": "utf-8"}
ENVIRONMENT.pop("PYTHONHASHSEED", None)
BOTS = """\
import os, random, sys, threading
import renao

class Careless:
    def choose(self, view):
        assert isinstance(view, renao.View)
        print("thinking")
        return random.choice(list(set(view.legal_moves())))

class Until3:  # of two players, its seed is twice the game's, plus its seat
    def __init__(self, seed):
        self.late, self.bot = seed // 2 >= 3, renao.bot("random", seed)
    def choose(self, view):
        return self.misbehave() if self.late else self.bot.choose(view)

class Raises(Until3):
    def misbehave(self): random.choice([])
class Exits(Until3):
    def misbehave(self): sys.exit("bye\\n\\x1b[2J")
class Cheats(Until3):
    def misbehave(self): return "end"
class Silent(Until3):
    def misbehave(self): pass
class Dies(Until3):
    def misbehave(self): os._exit(9)
class Killed(Until3):
    def misbehave(self): os.kill(os.getpid(), 15)
class Hangs(Until3):
    def misbehave(self): print("stuck") or threading.Event().wait()
class Needy(Careless):
    def __init__(self, weights): pass
class Empty: pass
阿明 = Until3
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def renao(command, line, encoding="utf-8", typed=b"", **variables):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": encoding} | variables
    words = [*RENAO, command, *line.split()]
    done = subprocess.run(words, env=environment, input=typed, capture_output=True)
    out, err = (text.decode(encoding).replace("\r\n", "\n") for text in (done.stdout, done.stderr))
    return done.returncode, out, err
