"""Writes `build/runtime/`: all that Python needs in a browser. See docs/contribute/web-app.md."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.site import archives
from scripts.site.cache import ROOT, cached
from scripts.site.licences import licences
from scripts.site.wasm_engine import compile_engine, has_emscripten

RUNTIME = ROOT / "build/runtime"
# In two parts, so that an update of Renao does not download Python again.
PYTHON_PART, RENAO_PART = RUNTIME / "python", RUNTIME / "renao"
PYODIDE = ROOT / "web/node_modules/pyodide"
CONSTRAINTS = ROOT / "constraints.txt"
_RECIPE = (Path(__file__), Path(archives.__file__))

# Renamed, since some hosts serve `.mjs` as a type that a browser will not run.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_NOT_FOR_BROWSERS = (
    *("cli", "envs", "lab", "server", "storage", "__main__.py", "extras.py"),
    *("workers/__main__.py", "service/reference.py", "locales/printing.py"),
)
_ONLY_FOR_TABLES = ("meetups", "rooms", "service", "study", "tables", "**/locales/zh-*")
_LIBRARIES = ("pydantic", "mypy-extensions", "token-bucket")
_UNUSED_IN_PYDANTIC = ("pydantic/v1", "pydantic/mypy.py", "pydantic/experimental")
# Tools, user interfaces, networking and formats. Whatever might be imported late stays.
_UNUSED_IN_STDLIB = (
    *("_pyrepl", "bdb.py", "doctest.py", "pdb.py", "pydoc.py", "unittest"),
    *("cProfile.py", "profile.py", "pstats.py", "trace.py", "pickletools.py", "modulefinder.py"),
    *("ftplib.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py", "socketserver.py"),
    *("html", "http", "wsgiref", "xml", "xmlrpc", "logging/config.py", "logging/handlers.py"),
    *("ctypes", "multiprocessing", "sqlite3", "optparse.py", "plistlib.py", "tarfile.py"),
    *("_pydatetime.py", "_pyio.py", "urllib/request.py", "urllib/robotparser.py", "wave.py"),
    *("argparse.py", "cmd.py", "compileall.py", "configparser.py", "filecmp.py", "fileinput.py"),
    *("pyclbr.py", "tabnanny.py", "timeit.py", "tomllib", "mimetypes.py", "_markupbase.py"),
    *("asyncio/windows_*.py", "asyncio/proactor_events.py", "asyncio/tools.py", "**/__main__.py"),
    *("concurrent/interpreters", "concurrent/futures/process.py", "pyodide/console.py"),
    *("email/[!_]*", "email/_[!_]*"),  # `importlib.metadata` imports the bare package
    *("getopt.py", "getpass.py", "gettext.py", "json/tool.py", "netrc.py", "pty.py", "quopri.py"),
    *("py_compile.py", "rlcompleter.py", "sched.py", "shelve.py", "symtable.py", "zipapp.py"),
)
# The `encodings` that stay. Zip files name their entries in cp437.
_ENCODINGS = re.compile(r"__init__|aliases|utf_.*|ascii|latin_1|cp437|.*unicode_escape")


def build() -> None:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = lock["info"]["python"].rpartition(".")[0]
    python = ROOT / f"build/python{version}/bin/python"
    compiler = python if python.exists() else None
    engine = compile_engine(python) if compiler and has_emscripten() else None
    if engine:
        print("The web app's engine is compiled to WebAssembly.")
    else:
        notice = (
            "The web app's engine is left uncompiled: it plays the same, more slowly."
            f" Compiling takes Python {version} and Emscripten: install micromamba to get them."
        )
        if os.environ.get("CI") == "true":
            sys.exit(notice)
        print(notice)

    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    download = partial(_download_libraries, version, platform)
    libraries = cached("libraries", [version, platform, *_LIBRARIES, CONSTRAINTS], download)
    files = [*_RECIPE, PYODIDE / "python_stdlib.zip"]
    pack = partial(_pack_libraries, compiler, libraries)
    packed = cached("packed", [*files, str(compiler), libraries.name], pack)

    shutil.rmtree(RUNTIME, ignore_errors=True)
    shutil.copytree(packed, PYTHON_PART)
    for name, served_as in _PYODIDE_FILES.items():
        shutil.copyfile(PYODIDE / name, PYTHON_PART / served_as)
    # With no packages listed, Pyodide has nothing that it could fetch from elsewhere.
    (PYTHON_PART / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    (PYTHON_PART / "licences.txt").write_text(licences(libraries), encoding="utf-8")
    _pack_renao(compiler, libraries, engine)


def _download_libraries(version: str, platform: str, folder: Path) -> None:
    target = ["--target", str(folder), "--python-version", version, "--platform", platform]
    flags = ["--quiet", "--no-compile", "--only-binary=:all:", "--constraint", str(CONSTRAINTS)]
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check"]
    subprocess.run([*pip, *target, *flags, *_LIBRARIES], check=True)


def _pack_libraries(compiler: Path | None, libraries: Path, target: Path) -> None:
    with TemporaryDirectory() as work:
        stdlib, pydantic = Path(work, "stdlib"), Path(work, "pydantic")
        with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
            archive.extractall(stdlib)
        _remove(stdlib, _UNUSED_IN_STDLIB)
        for path in stdlib.glob("encodings/*.py"):
            if not _ENCODINGS.fullmatch(path.stem):
                path.unlink()
        shutil.copytree(libraries, pydantic, ignore=shutil.ignore_patterns("*.dist-info", "*.pyi"))
        _remove(pydantic, (*_UNUSED_IN_PYDANTIC, "mypy_extensions.py"))
        if compiler:
            for folder in (stdlib, pydantic):
                archives.replace_with_bytecode(compiler, folder, optimize=2)
        archives.write_zip(stdlib, target / "python_stdlib.zip")
        archives.write_tgz(pydantic, target / "pydantic.tgz")


def _pack_renao(compiler: Path | None, libraries: Path, engine: Path | None) -> None:
    with TemporaryDirectory() as work:
        folder = Path(work)
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "src/renao", folder / "renao", ignore=ignore)
        _remove(folder / "renao", _NOT_FOR_BROWSERS)
        shutil.copy(libraries / "mypy_extensions.py", folder)
        if engine:
            shutil.copytree(engine, folder, dirs_exist_ok=True)
            for library in folder.rglob("*.so"):
                library.with_suffix(".py").unlink(missing_ok=True)
        if compiler:
            archives.replace_with_bytecode(compiler, folder)
        RENAO_PART.mkdir()
        _pack_apart(folder, "tables.tgz", *_ONLY_FOR_TABLES)
        _pack_apart(folder, "puzzles.tgz", "games/*/puzzles.jsonl.gz")
        for bot in sorted(folder.glob("renao/games/*/bot")):
            game = bot.parent.name
            _pack_apart(folder, f"weights-{game}.tgz", f"games/{game}/bot/*.gz")
        archives.write_tgz(folder, RENAO_PART / "renao.tgz")


def _pack_apart(folder: Path, name: str, *patterns: str) -> None:
    """Moves those parts of the package to an archive of their own, which can arrive later."""
    with TemporaryDirectory() as apart:
        for pattern in patterns:
            for path in sorted((folder / "renao").glob(pattern)):
                target = apart / path.relative_to(folder)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, target)
        archives.write_tgz(Path(apart), RENAO_PART / name)


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


if __name__ == "__main__":
    build()
