"""Runs Python in a browser's worker, which `python.ts` starts from `build/runtime`."""

import contextlib
import json
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.pages import ROOT

RUNTIME = ROOT / "build/runtime"
LONGEST_SECONDS = 300

BUNDLE = """
import { build } from 'vite';
const entry = ['src/app/web-app/python.ts', 'src/app/web-app/support.ts'];
const lib = { entry, formats: ['es'], fileName: (_, name) => `${name}.js` };
const options = { lib, outDir: process.argv[1], copyPublicDir: false };
await build({ configFile: false, logLevel: 'error', build: options });
"""
WORKER = """
import { startPython } from './python.js';
const at = (part) => new URL(`runtime/${part}/`, import.meta.url).href;
let python;
onmessage = async ({ data: { role, code, withoutWasmGc } }) => {
    try {
        const runtime = { python: at('python'), renao: at('renao'), withoutWasmGc };
        if (!python) {
            python = await startPython(runtime, role);
            for (const archive of WEIGHTS) await python.add(archive);
        }
        postMessage({ json: await python.api.runPythonAsync(code) });
    } catch (error) {
        postMessage({ error: String(error) });
    }
};
"""
PAGE = """<!doctype html><title>Python</title><link rel="icon" href="data:,"><script>
const workers = {};
const runPython = (role, code) => new Promise((resolve) => {
    const worker = (workers[role] ??= new Worker('worker.js', { type: 'module' }));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message ?? 'The worker did not load.' });
    worker.postMessage({ role, code, withoutWasmGc: location.hash === '#ios' });
});
</script>"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve_runtime():
    """The address of a page that has `runPython(role, code)`."""
    with TemporaryDirectory() as work:
        folder = Path(work)
        bundle = ["node", "--input-type=module", "--eval", BUNDLE, work]
        subprocess.run(bundle, cwd=ROOT / "web", check=True)
        shutil.copytree(RUNTIME, folder / "runtime")
        weights = [path.name for path in RUNTIME.glob("renao/weights-*.tgz")]
        (folder / "worker.js").write_text(WORKER.replace("WEIGHTS", json.dumps(weights)))
        (folder / "index.html").write_text(PAGE)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=work)) as server:
            threading.Thread(target=server.serve_forever).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/"
            finally:
                server.shutdown()


class PythonFailed(Exception):
    pass


def run_python(page, role, code):
    """Runs `code` in the page's worker for that role. If it ends with JSON text, returns that."""
    call, timeout = "(parts) => runPython(...parts)", LONGEST_SECONDS * 1000
    answer = page.wait_for_function(call, arg=[role, code], timeout=timeout).json_value()
    if "error" in answer:
        raise PythonFailed(answer["error"])
    return json.loads(answer["json"] or "null")
