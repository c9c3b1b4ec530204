"""A static host behind one slow link, which the page, its workers and its service worker share."""

import gzip
import threading
import time
from io import BytesIO
from pathlib import Path

from tests.site.static_host import SITE, Handler, StaticHost

CHUNK_BYTES = 16_384
# A sender that wakes late may catch up by this much, so a busy machine does not slow the link.
BURST_SECONDS = 0.02
PACKED_ALREADY = (".tgz", ".zip", ".png", ".woff2")


class SlowHost(StaticHost):
    """As GitHub Pages does, it compresses with gzip and lets files be cached for ten minutes.

    `sent` counts the bytes of the bodies.
    """

    def __init__(self, bits_a_second, folder=SITE):
        super().__init__(folder)
        files = (path for path in folder.rglob("*") if path.is_file())
        self.gzipped = {
            path: gzip.compress(path.read_bytes(), 6)
            for path in files
            if path.suffix not in PACKED_ALREADY
        }
        self.sent = 0
        self._bits_a_second = bits_a_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_for_link(self, size):
        with self._lock:
            start = max(self._free_at, time.monotonic() - BURST_SECONDS)
            self._free_at = arrival = start + 8 * size / self._bits_a_second
            self.sent += size
        time.sleep(max(arrival - time.monotonic(), 0))

    def _handle(self, *connection):
        _SlowHandler(self, *connection)


class _SlowHandler(Handler):
    def send_head(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if (body := self._host.gzipped.get(path)) is None:
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        return BytesIO(body)

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def copyfile(self, source, outputfile):
        while chunk := source.read(CHUNK_BYTES):
            self._host.wait_for_link(len(chunk))
            outputfile.write(chunk)
