import pytest

from tests.cli.lab import BOTS


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with users' bots in it."""
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8")
    (tmp_path / "typo.py").write_text("class Bot\n")
    (tmp_path / "wanting.py").write_text("\nimport no_such_library\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path
