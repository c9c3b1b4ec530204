"""A folder with users' bots in it, good and bad."""

import pytest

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


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with users' bots in it."""
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8")
    (tmp_path / "typo.py").write_text("class Bot\n")
    (tmp_path / "wanting.py").write_text("\nimport no_such_library\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path
