"""Hatchling's build hook: adds the browser client and, where it can, the compiled engine.

Both are made in a temporary folder, so a build leaves the checkout as it found it.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CLIENT = Path("src/renao/server/client")
# What the client is built from: it reads the catalogues, the games' included.
CLIENT_SOURCES = ("web", "src/renao/locales", "src/renao/games")

# The rules and the search. Views and the public classes stay plain Python.
COMPILED = (
    *(f"core/{name}.py" for name in ("bits", "chance", "journal", "machine", "moves", "pile")),
    *(f"core/{name}.py" for name in ("encoding", "memory", "ruleset", "visibility", "words")),
    *(f"core/{name}.py" for name in ("lockstep", "transfers")),
    "bots/*.py",
    "games/*/ruleset.py",
    "games/*/rules/*.py",
    "games/*/bot/*.py",
    "games/*/present/encoding.py",
    "games/*/present/progress.py",
    "tables/live/differences.py",
)
NEVER_COMPILED = (
    "__init__.py",
    "bots/levels.py",
    "bots/characters.py",
    "bots/expert.py",
    "bots/weights.py",
    "bot/hint_reasons.py",
)


def has_node() -> bool:
    """Whether npm is here, with a Node that Vite supports (`engines` in web/package.json)."""
    node = shutil.which("node")
    if not (node and shutil.which("npm")):
        return False
    answer = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    version = tuple(map(int, re.findall(r"\d+", answer)[:2]))
    return (20, 19) <= version < (21, 0) or version >= (22, 12)


def build_client(root: Path, work: Path) -> Path:
    for folder in CLIENT_SOURCES:
        _copy(root / folder, work / folder)
    if has_node():
        tool, steps = "npm", [["ci", "--include=dev", "--ignore-scripts"], ["run", "build"]]
    else:
        tool, steps = "deno", [["install", "--quiet"], ["task", "build"]]
    for step in steps:
        subprocess.run([shutil.which(tool) or tool, *step], cwd=work / "web", check=True)
    return work / CLIENT


def engine_modules(package: Path) -> list[Path]:
    found = sorted(path for pattern in COMPILED for path in package.glob(pattern))
    return [path for path in found if not any(map(path.match, NEVER_COMPILED))]


def compile_engine(root: Path, work: Path) -> Path:
    """A folder of extension modules, laid out as in the wheel."""
    _copy(root / "src/renao", work / "renao")
    modules = [str(path.relative_to(work)) for path in engine_modules(work / "renao")]
    flags = ["--profile-guided"] if os.environ.get("RENAO_COMPILE") == "profile-guided" else []
    subprocess.run(
        [sys.executable, root / "hatch_engine.py", *flags, *modules],
        cwd=work,
        check=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return work / "compiled"


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    _work: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        return [] if self._is_sdist_with_client() or has_node() else ["deno>=2.9,<3"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._work = tempfile.TemporaryDirectory(prefix="renao-", ignore_cleanup_errors=True)
        root, work = Path(self.root), Path(self._work.name).resolve()
        is_wheel = self.target_name == "wheel"
        with ThreadPoolExecutor() as beside:
            client = beside.submit(self._client, root, work)
            if is_wheel and os.environ.get("RENAO_COMPILE") != "0":
                self._add_engine(root, work / "engine", build_data)
        target = CLIENT.relative_to("src") if is_wheel else CLIENT
        build_data["force_include"][str(client.result())] = target.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._work is not None:
            self._work.cleanup()

    def _client(self, root: Path, work: Path) -> Path:
        return root / CLIENT if self._is_sdist_with_client() else build_client(root, work)

    def _is_sdist_with_client(self) -> bool:
        """A checkout may hold a client too, but a stale one."""
        root = Path(self.root)
        return (root / "PKG-INFO").exists() and (root / CLIENT / "index.html").exists()

    def _add_engine(self, root: Path, work: Path, build_data: dict[str, Any]) -> None:
        try:
            compiled = compile_engine(root, work)
        except subprocess.CalledProcessError as error:
            cause = "\n".join(error.stdout.splitlines()[-20:])
            self.app.display_warning(
                f"{cause}\nRenao's engine could not be compiled (that takes a C compiler and"
                " Python's headers), so it is left uncompiled: it plays the same, more slowly."
            )
            return
        build_data["force_include"][str(compiled / "renao")] = "renao"
        build_data.update(pure_python=False, infer_tag=True)
