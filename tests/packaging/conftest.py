"""A fresh repository of the sources as they are now, and the distributions built from it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.needs import need_git

SOURCES = (".gitignore", "LICENSE", "README.md", "pyproject.toml", "src", "web")
SOURCES += ("hatch_build.py", "hatch_engine.py")


@pytest.fixture(scope="session")
def repository(tmp_path_factory, pytestconfig):
    need_git()
    folder = tmp_path_factory.mktemp("repository")
    for name in SOURCES:
        source = pytestconfig.rootpath / name
        if source.is_dir():
            unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
            shutil.copytree(source, folder / name, ignore=unwanted)
        else:
            shutil.copy(source, folder)
    # As a developer's earlier build would leave it. No distribution may pick it up.
    (client := folder / "src/renao/server/client").mkdir(parents=True, exist_ok=True)
    (client / "stale.js").touch()
    git = ["git", "-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Sources"]):
        subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="session")
def dist(repository, tmp_path_factory):
    """What `make dist` builds."""
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--installer=uv", "--outdir", folder, repository]
    subprocess.run(command, env=os.environ | {"RENAO_COMPILE": "0"}, check=True)
    return folder
