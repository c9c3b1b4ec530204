"""The web app as `make site` builds it, but for the relays and ICE servers of `addresses.py`."""

import hashlib
import json
import os
import subprocess
from pathlib import Path

from filelock import FileLock

from tests.needs import need_node
from tests.pages import ROOT
from tests.peers.addresses import DEAD_RELAY, ICE_SERVERS, RELAY

FOLDER = ROOT / "build/peers-site"
SETTINGS = {"RENAO_RELAYS": f"{DEAD_RELAY},{RELAY}", "RENAO_ICE_SERVERS": json.dumps(ICE_SERVERS)}
INPUTS = "web", "src/renao", "build/reference", "build/runtime"  # `make site` writes the last two
NOT_INPUTS = "node_modules", "__pycache__", "server/client"


def built_site():
    """Its folder: `RENAO_PEERS_SITE`, or else a build that is kept until its inputs change."""
    if chosen := os.environ.get("RENAO_PEERS_SITE"):
        assert Path(chosen, "index.html").exists(), f"RENAO_PEERS_SITE: no web app in {chosen}"
        return Path(chosen).resolve()
    stamp = FOLDER.with_suffix(".sum")
    with FileLock(FOLDER.with_suffix(".lock")):
        digest = _digest_of_inputs()
        if not (FOLDER.exists() and stamp.exists() and stamp.read_text() == digest):
            need_node()
            stamp.unlink(missing_ok=True)
            command = ["npm", "run", "--silent", "site", "--", "--outDir", FOLDER]
            subprocess.run(command, cwd=ROOT / "web", env=os.environ | SETTINGS, check=True)
            stamp.write_text(digest)
    return FOLDER


def _digest_of_inputs():
    digest = hashlib.sha256(repr([SETTINGS, os.environ.get("RENAO_DOWNLOADS")]).encode())
    for top in INPUTS:
        assert (ROOT / top).exists(), f"there is no {top}: run `make site`"
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = sorted(n for n in folders if not f"{folder}/{n}".endswith(NOT_INPUTS))
            for path in (Path(folder, name) for name in sorted(files)):
                digest.update(bytes(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()
