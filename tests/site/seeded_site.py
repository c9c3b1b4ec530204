"""A copy of the built web app, whose Python has `tests/seeded_chance.py` applied."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.site.archives import write_tgz
from tests import seeded_chance
from tests.site.static_host import SITE

# Both kinds of worker import this package first. Only that of the tables has Pydantic.
HOOK = """
import importlib.util

if importlib.util.find_spec("pydantic"):
    from tests.seeded_chance import seed_tables

    seed_tables()
"""


def copy_with_seeded_chance(folder, site=SITE):
    shutil.copytree(site, folder, dirs_exist_ok=True)
    [archive] = folder.glob("assets/*/renao.tgz")
    with TemporaryDirectory() as work:
        shutil.unpack_archive(archive, work, filter="data")
        Path(work, "tests").mkdir()
        shutil.copy(seeded_chance.__file__, Path(work, "tests"))
        Path(work, "renao/web_app/__init__.py").write_text(HOOK)
        write_tgz(Path(work), archive)
    return folder
