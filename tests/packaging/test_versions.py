"""Renao works at both ends of what it declares: the lowest libraries, and the newest Python.

Each test makes such an environment, and runs a few of the other tests in it.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.version import Version

from tests.needs import need_newest_python, need_postgres
from tests.pages import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
PINS = "--constraint", "constraints.txt"
TEST_TOOLS = "hatchling", "httpx", "hypothesis", "pytest", "pytest-timeout"

SERVING = (
    "tests/cli/test_serve.py::test_it_opens_a_browser_keeps_to_loopback_and_stops_on_ctrl_c",
    "tests/server/api/test_playing.py::test_a_whole_game_with_people_and_bots[ali]",
    "tests/server/api/test_reviews.py::test_a_server_that_is_stopped_ends_its_reviews_cleanly",
    "tests/server/transport/test_stalls.py",
    "tests/storage/test_formats.py",
    "tests/workers/test_pool.py::test_a_worker_is_small_and_meek_and_outlasts_faults_of_the_asker",
)
AT_THE_FLOORS = (  # these fail on lower versions of rich and distributed
    "tests/cli/test_simulate.py::test_a_full_disk_is_named",
    "tests/cli/test_cluster.py::test_it_waits_for_a_worker_and_says_when_the_scheduler_is_lost",
)
USES = {
    "batch": "tests/envs/test_batch.py::test_what_was_returned_is_the_caller_s_own",
    "dask": "tests/cli/test_cluster.py"
    "::test_the_arena_gives_what_it_gives_locally_and_takes_up_a_changed_bot",
    "openspiel": "tests/envs/test_openspiel.py"
    "::test_perfect_recall_is_declined_and_information_states_are_still_given",
    "pettingzoo": "tests/envs/test_pettingzoo.py::test_pettingzoos_api_and_seed_tests_pass[ali-3]",
    "postgres": "tests/storage/test_servers.py"
    "::test_a_table_and_a_token_from_one_server_work_at_once_on_the_other",
    "report": "tests/cli/test_simulate.py"
    "::test_the_report_is_one_page_that_fetches_nothing_and_has_the_summarys_figures",
}


def run(*command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    """Kept in `build/` until its inputs change, since its first run compiles every library."""

    def __init__(self, name, python, scratch):
        self._scratch = scratch
        inputs = [(ROOT / file).read_bytes() for file in ("pyproject.toml", "constraints.txt")]
        digest = hashlib.sha256(repr([python, inputs]).encode()).hexdigest()[:16]
        folder = ROOT / "build/environments" / name / digest
        if not folder.exists():
            shutil.rmtree(folder.parent, ignore_errors=True)
            run(python, "-m", "venv", "--without-pip", folder)
        self._python = folder / "bin/python"

    def pip(self, *arguments):
        return run(sys.executable, "-m", "uv", "pip", *arguments, "--python", self._python)

    def passes(self, *tests):
        scratch = f"--basetemp={self._scratch}"
        run(self._python, "-m", "pytest", "-p", "no:cacheprovider", scratch, *tests)


def floors():
    lines = [*PROJECT["dependencies"], *(line for extra in EXTRAS.values() for line in extra)]
    return {
        needed.name: next(
            Version(bound.version) for bound in needed.specifier if bound.operator == ">="
        )
        for needed in map(Requirement, lines)
    }


def test_it_serves_and_every_extra_works_on_the_lowest_declared_versions(tmp_path):
    need_postgres()
    lowest = Environment("lowest", sys.executable, tmp_path)
    lowest.pip("install", "--resolution=lowest-direct", "--editable", f".[{','.join(EXTRAS)}]")
    lowest.pip("install", *TEST_TOOLS)
    listed = json.loads(lowest.pip("list", "--format=json"))
    installed = {each["name"]: Version(each["version"]) for each in listed}
    assert {name: installed[name] for name in floors()} == floors()
    lowest.passes(*SERVING, *AT_THE_FLOORS, *(USES[extra] for extra in EXTRAS))


def test_it_serves_on_the_newest_python(tmp_path):
    newest = Environment("newest", need_newest_python(), tmp_path)
    newest.pip("install", *PINS, "--editable", ".", *TEST_TOOLS)
    # It has no extras, whose wheels come late to a new Python.
    newest.passes(*SERVING, "tests/server/transport/test_windows.py", "-k", "not postgres")
