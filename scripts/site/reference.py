"""Writes `build/reference/`: the answers of the routes that never change.

With these the web app shows its home page, rules and lessons before Python has arrived.
"""

import asyncio
import shutil
from pathlib import Path

from pydantic_core import to_json

from renao.service import reference
from renao.service.routing import resolve

_REWORDED = "web-app-wording."


async def _answer(path: str) -> object:
    route, arguments = resolve(reference.routes, "GET", path)
    answer = await route.handler(**arguments)
    return _reworded(answer) if isinstance(answer, dict) else answer


def _reworded(entries: dict[str, str]) -> dict[str, str]:
    """The entry `web-app-wording.KEY` takes the place of `KEY`, which speaks of a server."""
    last_if_reworded = sorted(entries, key=lambda key: key.startswith(_REWORDED))
    return {key.removeprefix(_REWORDED): entries[key] for key in last_if_reworded}


def write(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path in reference.paths():
        file = folder / f"{path}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(to_json(asyncio.run(_answer(path))))


if __name__ == "__main__":
    write(Path("build/reference"))
