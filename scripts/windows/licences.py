"""Gathers the licence of everything in the download into one file."""

import json
import re
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from scripts.windows.runtime import BINARIES
from scripts.windows.toolchain import WINDOWS_PYTHON

IS_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
PUBLIC_DOMAIN = {"libsqlite"}
MINGW = Path("/usr/share/doc/mingw-w64-common/copyright")


def write_licences(target: Path, libraries: Path) -> None:
    """Stops the build if a part has none."""
    sections = []
    for name, files in _parts(libraries):
        if not files:
            sys.exit(f"no licence was found for {name}")
        texts = (file.read_text("utf-8", "replace").strip() for file in sorted(files))
        sections.append("\n\n".join([f"{'=' * 80}\n{name}\n{'=' * 80}", *texts]))
    target.write_text("\n\n".join(sections) + "\n", encoding="utf-8-sig", newline="\r\n")


def _parts(libraries: Path) -> Iterator[tuple[str, list[Path]]]:
    installed = distributions(path=[str(libraries)])
    for library in sorted(installed, key=lambda each: (each.name != "renao", each.name.lower())):
        yield f"{library.name} {library.version}{_source_of(library)}", _licences_of(library)
    for record in sorted(WINDOWS_PYTHON.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] in BINARIES.keys() - PUBLIC_DOMAIN:
            files = Path(package["extracted_package_dir"]).glob("info/licenses/*")
            texts = [file for file in files if file.suffix.lower() not in (".docx", ".rtf")]
            yield f"{package['name']} {package['version']}", texts
    yield "mypyc's runtime, in the compiled engine", _licences_of(distribution("mypy"))
    yield "MinGW-w64's runtime, in Renao.exe and the compiled engine", [MINGW]


def _source_of(library: Distribution) -> str:
    """The Mozilla Public License asks that whoever gets a binary be told where its source is."""
    fields = ("License", "License-Expression", "Classifier")
    terms = " ".join(term for field in fields for term in library.metadata.get_all(field) or [])
    if not re.search(r"\bMPL\b", terms):
        return ""
    for line in library.metadata.get_all("Project-URL") or []:
        label, _, url = line.partition(", ")
        if label.lower().startswith("source"):
            return f"\nIts source code, of which all or a part is under the MPL, is at {url}"
    sys.exit(f"{library.name} is under the MPL, and does not say where its source is")


def _licences_of(library: Distribution) -> list[Path]:
    """Renao's include those of the client's font and libraries."""
    found = (
        Path(str(file.locate())) for file in library.files or [] if IS_LICENCE.search(str(file))
    )
    return [file for file in found if file.is_file()]
