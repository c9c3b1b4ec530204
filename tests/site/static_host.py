"""A plain file server, with a build of the web app under a sub-path."""

import os
import socket
import threading
from collections import Counter
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.pages import ROOT

SITE = ROOT / "dist/site"
PREFIX = "/games/renao/"


class StaticHost:
    """`folder` is what it serves just now, and `asked` every path that was asked for.

    A file whose name ends with a key of `held` is not sent until that event is set, and one that
    ends with any of `missing` is not found. One whose name is in `busy` gets a 503 that many
    times. No answer has more than `most_bytes`, after which the connection breaks.
    While `is_down`, there is no answer at all.

    It is on loopback, unless it is given a `listener` and the `origin` at which that is reached.
    """

    def __init__(self, folder=SITE, listener=None, origin=None):
        self.folder = folder
        self.asked, self.held, self.missing = [], {}, ()
        self.busy, self.most_bytes, self.is_down = Counter(), None, False
        listener = listener or socket.create_server(("127.0.0.1", 0))
        address = listener.getsockname()
        self._server = ThreadingHTTPServer(address, self._handle, bind_and_activate=False)
        self._server.socket.close()
        self._server.socket = listener
        self._server.handle_error = lambda *_: None  # a browser may hang up at any time
        self.url = (origin or f"http://127.0.0.1:{address[1]}") + PREFIX

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for event in self.held.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def _handle(self, *connection):
        Handler(self, *connection)


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *connection):
        self._host = host
        super().__init__(*connection, directory=host.folder)

    def do_GET(self):
        host, path = self._host, self.path.partition("?")[0]
        if host.is_down:
            return None
        host.asked.append(path)
        for ending, event in host.held.items():
            if path.endswith(ending):
                event.wait()
        if not path.startswith(PREFIX) or path.endswith(host.missing):
            return self.send_error(404)
        if host.busy[ending := path.rpartition("/")[2]]:
            host.busy[ending] -= 1
            return self.send_error(503)
        self.path = "/" + path.removeprefix(PREFIX)
        del self.headers["If-Modified-Since"]  # builds are told apart by more than their dates
        return self._send_rest() if "Range" in self.headers else super().do_GET()

    def _send_rest(self):
        start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        with Path(self.translate_path(self.path)).open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            self.send_response(206)
            self.send_header("Content-Type", self.guess_type(self.path))
            self.send_header("Content-Length", size - start)
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
            self.end_headers()
            file.seek(start)
            self.copyfile(file, self.wfile)

    def copyfile(self, source, outputfile):
        outputfile.write(source.read(self._host.most_bytes))

    def log_message(self, *_):
        pass
