"""Renao's Python, as `make build/runtime` packs it, behaves in a browser as it does natively."""

import json
import tarfile
from functools import cache
from pathlib import PurePosixPath

import pytest

from tests.bots import test_builds
from tests.browser.test_other_browsers import webkit
from tests.engine.games import CONFORMANCE_FILES, DATA, conformance
from tests.pages import ROOT
from tests.site.browser_python import (
    LONGEST_SECONDS,
    RUNTIME,
    PythonFailed,
    run_python,
    serve_runtime,
)

# Selenium's WebKitGTK driver uses a part of Selenium that it has itself deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

CAN_RUN = "import('./support.js').then((support) => support.canRunPython())"


@pytest.fixture(scope="module")
def url():
    with serve_runtime() as address:
        yield address


@pytest.fixture(scope="module")
def page(browser, url):
    """Its two interpreters are shared by the tests, since each takes seconds to start."""
    page = browser.new_page()
    page.goto(url)
    return page


def copy_to_browser(page, role, *paths):
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    code = f"""
from pathlib import Path
for name, content in {files}.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)
"""
    run_python(page, role, code)


def printed_by(script):
    """Code that ends with the JSON of what `script` prints."""
    return f"""
import contextlib, io, json
with contextlib.redirect_stdout(io.StringIO()) as printed:
    exec({script!r}, {{}})
json.dumps(printed.getvalue())
"""


played_natively = cache(test_builds.run)


def packed_files():
    names = []
    for path in RUNTIME.glob("renao/*.tgz"):
        with tarfile.open(path) as archive:
            names += archive.getnames()
    return [*map(PurePosixPath, names)]


def test_the_engine_is_compiled(page):
    if not any(path.suffix == ".so" for path in packed_files()):
        pytest.skip("needs Emscripten: install micromamba, and `make` will get it")
    script = "from renao.core import machine; print(machine.__file__)"
    assert run_python(page, "jobs", printed_by(script)).endswith("/machine.so\n")


@pytest.mark.parametrize("name", CONFORMANCE_FILES)
def test_the_conformance_games_agree_move_by_move(page, name):
    data = [DATA / "dintao-hoard.json", DATA / f"{name}.jsonl"]
    copy_to_browser(page, "jobs", ROOT / "tests/engine/games.py", *data)
    code = f"""
from tests.engine.games import check_conformance, conformance
str(len([check_conformance(case) for case in conformance({name!r})]))
"""
    assert run_python(page, "jobs", code) == len(conformance(name))


def test_seeded_bots_move_as_they_do_natively(page):
    assert run_python(page, "jobs", printed_by(test_builds.SCRIPT)) == played_natively()


def test_every_module_that_is_packed_can_be_imported(page):
    """So none needs a library that is missing, or a part of Python's that was left out."""
    code = [path for path in packed_files() if path.suffix in (".py", ".pyc", ".so")]
    modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in code]
    assert {"renao.protocol", "renao.tables", "renao.workers.service"} <= {*modules}
    run_python(page, "tables", "\n".join(f"import {module}" for module in modules))


def test_the_jobs_need_no_library(page):
    run_python(page, "jobs", "import renao.workers.jobs")
    with pytest.raises(PythonFailed, match="No module named 'pydantic'"):
        run_python(page, "jobs", "import pydantic")


@pytest.mark.parametrize(
    "name",
    ["pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "renao.tgz"],
)
def test_a_file_that_cannot_be_fetched_is_an_error_and_not_a_wait(browser, url, name):
    with browser.new_page() as page:
        page.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
        page.goto(url)
        with pytest.raises(PythonFailed):
            run_python(page, "tables", "None")


def test_the_browser_is_found_able(page):
    assert page.evaluate(CAN_RUN) is True


@pytest.mark.parametrize(
    "loss",
    ["delete WebAssembly", "delete DecompressionStream", "WebAssembly.validate = () => false"],
)
def test_an_older_browser_is_found_unable(browser, url, loss):
    with browser.new_page() as page:
        page.add_init_script(loss)
        page.goto(url)
        assert page.evaluate(CAN_RUN) is False


def test_webkit_is_found_able_and_plays_the_same_games(url):
    """Python runs here as on iOS, with no wasm-gc. `test_webkit.py` has it as on a Mac."""
    with webkit() as driver:
        driver.set_script_timeout(LONGEST_SECONDS)
        driver.get(f"{url}#ios")
        assert driver.execute_script(f"return {CAN_RUN}") is True
        code = f"import renao.protocol\n{printed_by(test_builds.SCRIPT)}"
        answer = driver.execute_script("return runPython('tables', arguments[0])", code)
    assert answer == {"json": json.dumps(played_natively())}
