"""Kill a server at random moments while six tables play, and check that nothing was lost.

.venv/bin/python -m scripts.soak [--kills 100] [--postgres] [--seed N]
"""

import argparse
import contextlib
import tempfile
from pathlib import Path

from tests.storage.databases import OnPostgres, OnSqlite, Postgres
from tests.storage.killing import Soak


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--postgres", action="store_true", help="start one, and use it")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="renao-soak-")))
        postgres = stack.enter_context(Postgres()) if asked.postgres else None
        soak = Soak(OnPostgres(postgres, folder) if postgres else OnSqlite(folder), asked.seed)
        counts = soak.run(asked.kills, lambda: print(".", end="", flush=True))
    print("\nNothing was lost:", ", ".join(f"{count} {what}" for what, count in counts.items()))


if __name__ == "__main__":
    main()
